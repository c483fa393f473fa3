# Model-written variants of each known kind of misreading. `expected` maps a JSON Resume path to its values.
# In a PDF or DOCX source, # starts a heading, - a bullet, *stars* mark bold, and | separates table cells.
campus section:
  format: pdf
  source: |
    # Work Experience
    *Halden Books* | 2021 - 2022
    Bookseller
    - Ran the children's corner on Saturdays.
    # Campus Life
    *Brackwater Debating Union* | 2019 - 2021
    Treasurer
    - Balanced a budget of $12,000.
  expected: {work.*.name: [Halden Books, Brackwater Debating Union]}
laboratory section:
  format: pdf
  source: |
    # Lab Work
    *Soil Microbiome Group* | 2018 - 2020
    Student Researcher
    - Sequenced 300 samples from six farms.
    # Employment
    *Pellow Garden Centre* | 2020 - 2023
    Sales Assistant
  expected: {work.*.name: [Soil Microbiome Group, Pellow Garden Centre]}
slashed title:
  format: pdf
  source: |
    # Experience
    *Bookkeeper / Office Manager - Tarn Joinery* | 2017 - 2022
    - Paid 30 suppliers on time each month.
    *Writer/Editor - Quillon Press* | 2014 - 2017
    - Edited twelve cookery books.
  expected:
    work.*.name: [Tarn Joinery, Quillon Press]
    work.*.position: [Bookkeeper / Office Manager, Writer/Editor]
team after a title:
  format: txt
  source: |
    EXPERIENCE
    Ormsby Mutual
      Lead Underwriter, Marine Cargo        Mar 2021 - Present
      - Wrote a book of $9M.
      Underwriter, Small Business           Jan 2018 - Mar 2021
      - Halved the time to quote.
  expected: {work.*.name: [Ormsby Mutual, Ormsby Mutual]}
job with no bullets:
  format: pdf
  source: |
    # Experience
    *Incoming Audit Associate, Verrin LLP* | Fall 2027
    *Peer Tutor, Calder College* | 2025 - 2026
    *Barista, Moth Coffee* | 2023 - 2025
    - Served 200 customers a shift.
  expected: {work.*.name: [Verrin LLP, Calder College, Moth Coffee]}
table header in DOCX: &table
  format: docx
  source: |
    # Employment History
    *Years* | *Job title* | *Company* | *Summary*
    2020 - 2024 | Dispatch Clerk | Arlow Freight and Cold Storage | Routed 60 lorries a day across the north.
    2016 - 2020 | Picker | Denholm Foods | Picked 140 orders an hour.
  expected:
    work.*.name: [Arlow Freight and Cold Storage, Denholm Foods]
    work.*.position: [Dispatch Clerk, Picker]
table header in PDF: {<<: *table, format: pdf}
dated teams inside a job:
  format: pdf
  source: |
    # Experience
    *Graduate Engineer* | Kestrel Water | 2019 - 2021
    Leakage Team (2019)
    - Found 40 bursts with acoustic loggers.
    Treatment Research Unit (2020 - 2021)
    - Trialled a new coagulant.
  expected: {work.*.name: [Kestrel Water], work.*.position: [Graduate Engineer]}
ligatures:
  format: pdf
  source: |
    # Experience
    *MarkeƟng Assistant, NaƟonal CraŌs* | 2019 - 2024
    - DraŌed a newsleƩer for the porƞolio.
  expected:
    work.*.name: [National Crafts]
    work.*.highlights.*: [Drafted a newsletter for the portfolio.]
cedilla:
  format: pdf
  name: Ay¸se Gon¸calves
  source: |
    # Experience
    *Buyer, Fa¸cade Systems* | 2019 - 2024
  expected: {basics.name: [Ayşe Gonçalves], work.*.name: [Façade Systems]}
Europass:
  format: pdf
  name: PERSONAL INFORMATION | Mirela Dobrescu
  source: |
    # WORK EXPERIENCE
    06/2017–Present | *Hotel receptionist*
    | Hotel Carpatin, Brasov (Romania)
    | Checked in 80 guests a day
    | Business or sector Accommodation and food service activities
    # EDUCATION AND TRAINING
    2013–2016 | *Bachelor in Geography* | EQF level 6
    | University of Norvest, Cluj (Romania)
  expected:
    basics.name: [Mirela Dobrescu]
    work.*.highlights.*: [Checked in 80 guests a day]
    education.*.institution: [University of Norvest]
location before a title:
  format: txt
  source: |
    EXPERIENCE
    Brindle Pet Supply | Fort Collins, CO, Shift Lead
    June 2020 - Current
    - Opened the store five days a week.
  expected: {work.*.name: [Brindle Pet Supply], work.*.position: [Shift Lead]}
bulleted roles and degrees:
  format: pdf
  source: |
    # Education
    *Carrow Institute of Technology*
    - M.Eng. in Acoustics | 2014 – 2016
    - B.S. in Physics | 2010 – 2014
    # Experience
    *Lumen Audio, Bristol, UK*
    - Acoustic Engineer | 2016 – 2022
    - Tuned nine concert halls.
  expected:
    work.*.position: [Acoustic Engineer]
    education.*.studyType: [M.Eng. in Acoustics, B.S. in Physics]
faculty under a school:
  format: pdf
  source: |
    # Education
    *Tolland State University*
    BA in Linguistics
    Dec 2019 · Tolland, CT
    School of Humanities
    Cum. GPA: 3.5 / 4.0
  expected: {education.*.institution: [Tolland State University]}
dates inside a project's line:
  format: txt
  source: |
    PROJECTS
    - Seed Swap Map (Mar 2020 - Jan. 2021). Website that lists spare seeds in 30 allotments.
  expected: {projects.*.name: [Seed Swap Map]}
location beside an icon:
  format: pdf
  source: |
    # Experience
    *Ward Clerk*
    Ashby General Hospital
    ◆ Jan 2018 - Mar 2022 | ● Truro, UK
    - Filed the notes of 28 patients a day.
  expected: {work.*.highlights.*: [Filed the notes of 28 patients a day.]}
abbreviation inside a claim:
  format: txt
  source: |
    EXPERIENCE
    Field Assistant, Orrin Trust, 2019 - 2024
    Counted terns with Dr. Ines Vale at St. Abbs for approx. 90 days. Wrote the annual report.
  expected:
    work.*.highlights.*: [Counted terns with Dr. Ines Vale at St. Abbs for approx. 90 days., Wrote the annual report.]
headings between ornaments:
  format: txt
  source: |
    ~~ THE ROAD TO HERE ~~
    Ranger, Fell Trust, 2019 - 2024
    - Rebuilt nine miles of path.

    ~~ HELPING OUT ~~
    Driver, Eden Food Bank, 2017 - 2019

    ~~ EDUCATION ~~
    BSc Ecology, Tolland State University, 2016
  expected: {work.*.name: [Fell Trust, Eden Food Bank], work.*.position: [Ranger, Driver]}
jobs written as forms:
  format: docx
  source: |
    # Experience
    Period | 2020 - 2024
    Organisation | Orrin Relief (OR)
    Duty station | Goma, Congo
    Position held | Logistics Officer
    Period | 2016 - 2020
    Organisation | Pellow Aid
    Duty station | Gulu, Uganda
    Position held | Storekeeper
  expected: {work.*.position: [Logistics Officer, Storekeeper]}
clients inside a job:
  format: txt
  source: |
    EXPERIENCE
    Data Engineer, Orrin Consulting, 2019 - 2024

    Client: Ashby Bank
    Role: Migration Lead
    - Moved 40 reports to a new warehouse.
  expected: {work.*.name: [Orrin Consulting], work.*.highlights.*: [Moved 40 reports to a new warehouse.]}
department between a title and an employer:
  format: txt
  source: |
    APPOINTMENTS
    2019 - 2024    Reader, Department of Physics, Tolland State University
  expected: {work.*.position: [Reader], work.*.name: [Tolland State University]}
columns two spaces apart:
  format: txt
  source: |
    EXPERIENCE
    Buyer                  Pellow Garden Centre    Salem, OR    2019-2024
    Purchasing Assistant   Ashby Foods             Bend, OR     2016-2019
    Accounts Payable Aide  Orrin Staffing          Eugene, OR   2014-2016
  expected: {work.*.name: [Pellow Garden Centre, Ashby Foods, Orrin Staffing]}
