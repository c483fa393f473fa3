# Invented resumes, model-written and model-labelled one by one, apart from the generator in training/resume.
# This set is held out: to study its errors, move it to resumes_development.yaml and write a new one.
- id: dental-hygienist
  format: txt
  jobs: [[Lakeshore Family Dentistry, Registered Dental Hygienist], [Aspen Dental, Dental Hygienist], ["Paul Okafor, DDS", Dental Assistant]]
  schools: [Kalamazoo Valley Community College]
  source: |
    BRIANNA KOWALSKI, RDH
    Holland, Michigan - (616) 555-0172 - bkowalski@example.com

    LICENSES
    Michigan Dental Hygiene License, expires 2027
    Local Anesthesia Permit

    WORK HISTORY
    Registered Dental Hygienist
    Lakeshore Family Dentistry - Holland, MI
    06/2019 - Current
    * See nine patients a day, including scaling and root planing
    * Raised the recall rate from 68% to 84%

    Dental Hygienist
    Aspen Dental - Portage, MI
    08/2016 - 05/2019
    * Took digital radiographs and charted in Dentrix

    Dental Assistant
    Paul Okafor, DDS - Kalamazoo, MI
    2012 - 2016
    * Sterilized instruments and set up four operatories

    EDUCATION
    A.A.S. Dental Hygiene, Kalamazoo Valley Community College, 2016
- id: sre-markdown
  format: md
  jobs: [[Monzo, Staff Site Reliability Engineer], [Skyscanner, Senior Software Engineer], [Skyscanner, Software Engineer]]
  schools: [Heriot-Watt University]
  source: |
    # Callum Adeyemi
    callum@example.dev · github.com/cadeyemi

    ## Where I've worked
    ### Staff Site Reliability Engineer · Monzo
    _Feb 2021 – now · Remote_
    - Moved 2,000 services to a new Kubernetes cluster with no downtime
    ### Senior Software Engineer · Skyscanner
    _2018 – 2021 · Edinburgh_
    - Halved the p99 latency of flight search
    ### Software Engineer · Skyscanner
    _2015 – 2018 · Edinburgh_
    - Wrote the currency service in Go

    ## Open source
    - **promlint**: a linter for alert rules, 900 stars

    ## Talks
    - "Paging Less", SREcon EMEA, 2023
    - "Cassandra at a Bank", QCon London, 2022

    ## Education
    **MEng Software Engineering**, Heriot-Watt University, 2015
- id: school-leaver
  format: txt
  jobs: [[Greggs, Team Member], [British Heart Foundation, Shop Volunteer]]
  schools: [Gateshead College, Whickham School]
  source: |
    Ellie Robson
    14 Fern Avenue, Gateshead NE16 4AA
    07700 900412

    About me
    I am reliable and like working with people. I am looking for an apprenticeship.

    Education
    Gateshead College (2023 - 2025)
    BTEC Level 3 Business - Distinction, Merit

    Whickham School (2018 - 2023)
    8 GCSEs including Maths (6) and English (7)

    Jobs
    Team Member at Greggs (July 2023 - now)
    I serve customers, cash up and check the fridge temperatures.

    Shop Volunteer at British Heart Foundation (Summer 2022)
    I sorted donations and dressed the window.

    Hobbies
    Netball, baking

    References available on request
- id: qa-india-projects
  format: txt
  jobs: [[Mphasis Ltd, Senior Test Engineer], [Hexaware Technologies, Test Engineer]]
  schools: [Savitribai Phule Pune University, Fergusson College]
  source: |
    Sneha Kulkarni
    Mobile: +91 90000 00000    Email: sneha.k@example.in

    CAREER OBJECTIVE:
    To work in an organization where I can apply my 7 years of testing experience.

    PROFESSIONAL EXPERIENCE:
    Company      : Mphasis Ltd
    Designation  : Senior Test Engineer
    Duration     : March 2021 to till date
    Responsibilities:
    - Automated 600 regression cases using Selenium and TestNG.
    - Mentoring 3 junior testers.

    Company      : Hexaware Technologies
    Designation  : Test Engineer
    Duration     : July 2017 to Feb 2021
    Responsibilities:
    - Involved in API testing of a claims portal.

    ACADEMIC QUALIFICATION:
    - B.E. (Computer) from Savitribai Phule Pune University in 2017 with 71%
    - HSC from Fergusson College in 2013 with 82%

    PERSONAL DETAILS:
    Date of Birth : 4 May 1995
    Languages     : English, Hindi, Marathi

    DECLARATION:
    I hereby declare that the above information is true.
- id: lineworker
  format: txt
  jobs: [[Pike Electric, Journeyman Lineman], [Blue Ridge Energy, Apprentice Lineman], [Asplundh Tree Expert Co., Groundman]]
  schools: [Southeast Lineman Training Center]
  source: |
    Travis Hensley
    Lenoir NC   828-555-0133

    EXPERIENCE

    PIKE ELECTRIC, Mount Airy, NC                          2019-Present
    Journeyman Lineman
      o Build and maintain overhead distribution to 34.5 kV
      o Worked storm restoration in five states

    BLUE RIDGE ENERGY, Lenoir, NC                          2015-2019
    Apprentice Lineman
      o Set poles and hung transformers

    ASPLUNDH TREE EXPERT CO., Hickory, NC                  2013-2014
    Groundman

    TICKETS
    Class A CDL, 2014
    OSHA 10 ET&D, 2019
    Pole Top Rescue, 2024

    SCHOOLING
    Southeast Lineman Training Center, Trenton, GA         2015
- id: librarian-md
  format: md
  jobs: [[Toronto Public Library, Branch Head], [Hamilton Public Library, Youth Services Librarian], [Indigo Books & Music, Bookseller]]
  schools: [Western University, McMaster University]
  source: |
    **Farah Siddiqui**
    Toronto, ON | farah@example.ca

    **EMPLOYMENT**

    | Dates | Position | Organization |
    |---|---|---|
    | 2020–present | Branch Head | Toronto Public Library |
    | 2014–2020 | Youth Services Librarian | Hamilton Public Library |
    | 2010–2013 | Bookseller | Indigo Books & Music |

    **SELECTED ACCOMPLISHMENTS**

    - Reopened a branch after a $4 million renovation.
    - Started a homework club for 120 newcomer children.

    **EDUCATION**

    Master of Library and Information Science, Western University, 2014

    Honours B.A., History, McMaster University, 2012
- id: economist-tex
  format: tex
  jobs: [[Banco de España, Research Economist], [International Monetary Fund, Summer Intern]]
  schools: [Universitat Pompeu Fabra, Universidad de Salamanca]
  source: |
    \documentclass{article}
    \begin{document}
    \begin{center}{\Large\bf Irene Vald\'es}\\ irene@example.es\end{center}
    \section*{Positions}
    \textbf{Banco de Espa\~na} \hfill 2020--present\\
    \emph{Research Economist} \hfill Madrid
    \begin{itemize}\item Built the quarterly model of household credit.\end{itemize}
    \textbf{International Monetary Fund} \hfill 2018\\
    \emph{Summer Intern} \hfill Washington, DC
    \section*{Education}
    Ph.D. in Economics, Universitat Pompeu Fabra \hfill 2020

    B.Sc. in Economics, Universidad de Salamanca \hfill 2013
    \section*{Working Papers}
    ``Mortgage Resets and Spending,'' with J. Ferrer, 2023.
    \section*{Seminars}
    2023: Bank of England, Bocconi University, CEMFI
    \end{document}
- id: realtor-rtf
  format: rtf
  jobs: [[Keller Williams Realty, Listing Agent], [Greystar, Leasing Consultant]]
  schools: [Arizona State University]
  source: |
    {\rtf1\ansi {\b Monique Dawson}\par Tempe, AZ | monique@example.com\par\par
    {\b Sales Background}\par
    Listing Agent\tab 2018 - Present\par Keller Williams Realty, Tempe, AZ\par
    - Closed 41 homes worth $19 million in 2023\par\par
    Leasing Consultant\tab 2015 - 2018\par Greystar, Phoenix, AZ\par
    - Kept a 320-unit property at 96% occupancy\par\par
    {\b Education}\par Arizona State University, B.A. Communication, 2015\par}
- id: designer-sidebar
  format: pdf
  jobs: [[Canva, Senior Product Designer], [REA Group, UX Designer], [Studio Round, Junior Graphic Designer]]
  schools: [Swinburne University of Technology]
  source: |
    <style>aside{width:30%;background:#fde;padding:16px}main{flex:1;padding:16px}h2{letter-spacing:2px;text-transform:uppercase;font-size:10pt}h3{margin:10px 0 0}</style>
    <h1>Mei Lin Tran</h1><p>Product Designer</p><div style="display:flex"><main><h2>Experience</h2><h3>Senior Product Designer</h3><p>Canva / 2021 – Present</p><p>Redesigned the export flow, which cut support tickets by a third.</p>
    <h3>UX Designer</h3><p>REA Group / 2017 – 2021</p><p>Ran 80 interviews with renters and shipped online applications.</p><h3>Junior Graphic Designer</h3><p>Studio Round / 2015 – 2017</p><p>Designed signage and packaging for hospitality clients.</p></main>
    <aside><h2>Contact</h2><p>mei@example.com.au</p><p>Melbourne</p><h2>Education</h2><p><b>Bachelor of Design</b></p><p>Swinburne University of Technology</p><p>2012 – 2014</p><h2>Tools</h2><p>Figma</p><p>Illustrator</p></aside></div>
- id: seafarer-table
  format: pdf docx
  jobs: [[Anglo-Eastern Ship Management, Second Engineer], [Magsaysay Maritime Corporation, Third Engineer], [NYK-Fil Ship Management, Engine Cadet]]
  schools: [John B. Lacson Foundation Maritime University]
  source: |
    <style>table{width:100%}td{padding:4px}</style><h1>Rogelio P. Dumalag</h1><p>Iloilo City, Philippines | rogelio@example.ph</p>
    <h2>Sea Service</h2><table><tr><td>Second Engineer</td><td>Anglo-Eastern Ship Management</td><td>Jan 2021 – Nov 2024</td></tr><tr><td>Third Engineer</td><td>Magsaysay Maritime Corporation</td><td>Mar 2016 – Oct 2020</td></tr><tr><td>Engine Cadet</td><td>NYK-Fil Ship Management</td><td>Jun 2014 – Jun 2015</td></tr></table>
    <h2>Education</h2><p>BS Marine Engineering</p><p>John B. Lacson Foundation Maritime University, 2014</p>
    <h2>Trainings and Seminars</h2><table><tr><td>Advanced Fire Fighting</td><td>2022</td></tr><tr><td>Engine Room Resource Management</td><td>2021</td></tr></table>
- id: executive-promotions
  format: pdf docx
  jobs: [[General Mills, "Vice President, Supply Chain || Vice President"], [General Mills, Plant Manager], [Cargill, Production Supervisor]]
  schools: [University of Minnesota || Carlson School of Management, Iowa State University]
  source: |
    <center><h1>Douglas R. Lindqvist</h1><p>Minneapolis, MN | doug@example.com</p></center><h2>Executive Profile</h2><p>Operations leader with 22 years in food manufacturing.</p>
    <h2>Professional Experience</h2><p class=row><b>GENERAL MILLS, Minneapolis, MN</b><b>2009 – Present</b></p><p><i>Global maker of branded foods with $20B in sales.</i></p>
    <p><b>Vice President, Supply Chain</b> (2018 – Present)</p><ul><li>Direct 11 plants and a $900M budget.</li></ul><p><b>Plant Manager</b> (2009 – 2018)</p><ul><li>Cut waste 23% on six cereal lines.</li></ul>
    <p class=row><b>CARGILL, Cedar Rapids, IA</b><b>2002 – 2009</b></p><p><b>Production Supervisor</b></p><ul><li>Led 45 union operators in a corn mill.</li></ul>
    <h2>Education</h2><p><b>MBA</b>, University of Minnesota</p><p><b>BS, Chemical Engineering</b>, Iowa State University</p>
- id: teacher-word
  format: docx pdf
  jobs: [[Scoil Mhuire, Deputy Principal], [GEMS Wellington Academy, Year 4 Class Teacher], [St. Brigid's National School, Substitute Teacher]]
  schools: [Mary Immaculate College]
  source: |
    <h1>Aoife Ní Bhriain</h1><p>Ennis, Co. Clare • aoife@example.ie</p><h2>Teaching Experience</h2>
    <p><b>Sept 2019 – date: Deputy Principal, Scoil Mhuire, Ennis</b></p><ul><li>Coordinate special education for 310 pupils</li></ul>
    <p><b>2015 – 2019: Year 4 Class Teacher, GEMS Wellington Academy, Dubai</b></p><ul><li>Introduced guided reading across six classes</li></ul>
    <p><b>2014 – 2015: Substitute Teacher, St. Brigid's National School, Limerick</b></p>
    <h2>Qualifications</h2><p>2010 – 2014: Bachelor of Education, Mary Immaculate College, Limerick</p>
    <h2>Referees</h2><p>Mr Seán Hehir, Principal, Scoil Mhuire, 065 000 0000</p><p>Ms Jane Platt, Head of Primary, GEMS Wellington Academy</p>
- id: linkedin-recruiter
  format: pdf
  jobs: [[Nubank, Talent Acquisition Lead], [iFood, Tech Recruiter], [Michael Page, Associate Consultant]]
  schools: [Universidade Presbiteriana Mackenzie]
  source: |
    <style>aside{width:28%;background:#234;color:#fff;padding:14px}main{flex:1;padding:14px}h2{font-weight:400}h3{font-weight:400;font-size:11pt;margin:12px 0 0}</style>
    <div style="display:flex"><aside><h2>Contact</h2><p>larissa@example.com.br</p><h2>Top Skills</h2><p>Sourcing</p><p>Employer Branding</p><h2>Languages</h2><p>Portuguese (Native)</p><p>English (Full Professional)</p></aside>
    <main><h1>Larissa Fontes</h1><p>Hiring engineers across Latin America</p><h2>Experience</h2><h3>Nubank</h3><p>Talent Acquisition Lead</p><p>April 2021 - Present (3 years 9 months)</p><p>São Paulo, Brazil</p><p>Lead seven recruiters who hire 300 engineers a year.</p>
    <h3>iFood</h3><p>Tech Recruiter</p><p>January 2018 - March 2021 (3 years 3 months)</p><p>Osasco, Brazil</p><h3>Michael Page</h3><p>Associate Consultant</p><p>2016 - 2017 (1 year)</p><h2>Education</h2><h3>Universidade Presbiteriana Mackenzie</h3><p>Bachelor's degree, Psychology · (2011 - 2015)</p></main></div>
- id: biology-student
  format: pdf
  jobs: [[UC Davis Genome Center, Undergraduate Researcher], [Peet's Coffee, Barista], [Pre-Health Student Alliance, Treasurer]]
  schools: ["University of California, Davis"]
  source: |
    <style>body{font:10.5pt serif}h2{font-size:11pt;border-bottom:1px solid;margin:8px 0 2px}</style><center><h1>Nasrin Haidari</h1><p>nhaidari@example.edu | 530-555-0119</p></center>
    <h2>EDUCATION</h2><p class=row><b>University of California, Davis</b><span>Expected June 2026</span></p><p>B.S. Genetics and Genomics, GPA 3.7</p><p>Coursework: Biochemistry, Statistics, Cell Biology</p>
    <h2>EXPERIENCE</h2><p class=row><span><b>UC Davis Genome Center</b> | <i>Undergraduate Researcher</i></span><span>Jan 2024 – Present</span></p><ul><li>Genotyped 400 lettuce lines by PCR</li></ul>
    <p class=row><span><b>Peet's Coffee</b> | <i>Barista</i></span><span>Jun 2022 – Dec 2023</span></p><ul><li>Trained five new hires</li></ul>
    <h2>LEADERSHIP</h2><p class=row><span><b>Pre-Health Student Alliance</b> | <i>Treasurer</i></span><span>2023 – Present</span></p><ul><li>Manage a $12,000 budget</li></ul><h2>HONORS</h2><p class=row><span>Regents Scholarship</span><span>2022</span></p>
- id: social-worker
  format: docx
  jobs: [[Oranga Tamariki, "Senior Social Worker || Senior Social Worker, Care and Protection"], [Barnardos, Family Support Worker]]
  schools: [Massey University]
  source: |
    <h1>Hana Te Rangi</h1><p>Rotorua | hana@example.nz</p><h2>Career summary</h2><p><b>Senior Social Worker, Care and Protection</b></p><p>Oranga Tamariki, Rotorua</p><p>May 2018 to present</p><ul><li>Hold 20 complex cases and convene family group conferences</li></ul>
    <p><b>Family Support Worker</b></p><p>Barnardos, Hamilton</p><p>2013 to 2018</p><ul><li>Visited 15 families a week</li></ul>
    <h2>Qualifications</h2><p>Bachelor of Social Work, Massey University, 2012</p><h2>Professional development</h2><p>Trauma-Informed Practice, Werry Workforce, 2021</p><p>Supervision Skills, Careerforce, 2020</p>
- id: sound-engineer
  format: html pdf
  jobs: [[Schaubühne Berlin, Head of Sound], [Freelance, Live Sound Engineer], [Black Box Music, Warehouse Technician]]
  schools: [SAE Institute]
  source: |
    <h1>Tomasz Wrona</h1><p>sound@example.de</p><h2>Work</h2><p><b>Head of Sound</b> — Schaubühne Berlin</p><p><small>2019–today</small></p><p>I run a department of six and mix 200 shows a season.</p><br>
    <p><b>Live Sound Engineer</b> — Freelance</p><p><small>2013–2019</small></p><p>Toured 24 countries at front of house.</p><br><p><b>Warehouse Technician</b> — Black Box Music</p><p><small>2011–2013</small></p>
    <h2>Selected productions</h2><ul><li>Hamlet, Avignon Festival, 2022</li><li>Orlando, Barbican Centre, 2021</li></ul><h2>Training</h2><p><b>Audio Engineering Diploma</b> — SAE Institute, 2011</p>
- id: ngo-kenya
  format: docx pdf
  jobs: [[Mercy Corps, Monitoring and Evaluation Manager], [Amref Health Africa, Data Officer], [Kenya National Bureau of Statistics, Enumerator]]
  schools: [University of Nairobi, Maseno University]
  source: |
    <style>td:first-child{width:150px}</style><h1>Otieno Wycliffe Ouma</h1><p>P.O. Box 100, Kisumu | otieno@example.co.ke</p><h2>Academic Background</h2>
    <table><tr><td>2016 – 2018</td><td>University of Nairobi, MSc Social Statistics</td></tr><tr><td>2008 – 2012</td><td>Maseno University, BSc Applied Statistics</td></tr></table><h2>Working Experience</h2>
    <table><tr><td>Feb 2020 – To date</td><td><p><b>Mercy Corps – Monitoring and Evaluation Manager</b></p><p>Duties and responsibilities</p><ul><li>Designing baseline surveys for 8,000 households</li></ul></td></tr>
    <tr><td>2013 – 2020</td><td><p><b>Amref Health Africa – Data Officer</b></p><ul><li>Cleaning monthly reports from 60 clinics</li></ul></td></tr><tr><td>Aug 2009</td><td><p><b>Kenya National Bureau of Statistics – Enumerator</b></p></td></tr></table>
- id: police-to-security
  format: pdf
  jobs: [[Target Corporation, Assets Protection Manager], [Tucson Police Department, Detective], [Tucson Police Department, Patrol Officer]]
  schools: [Pima Community College]
  source: |
    <style>td:first-child{width:120px;font-weight:700}td{padding-bottom:12px}</style><h1>Raymond Ybarra</h1><p>rybarra@example.com</p><table><tr><td>Summary<td>Investigator with 18 years of case work.
    <tr><td>Experience<td><p class=row><b>Assets Protection Manager</b><span>2021 – Present</span></p><p>Target Corporation, Tucson, AZ</p><ul><li>Reduced shortage by $410,000 over two years in a high-volume store</ul>
    <p class=row><b>Detective</b><span>2013 – 2021</span></p><p>Tucson Police Department, Tucson, AZ</p><ul><li>Closed 140 fraud cases</ul><p class=row><b>Patrol Officer</b><span>2006 – 2013</span></p><p>Tucson Police Department, Tucson, AZ</p>
    <tr><td>Education<td><p><b>Associate of Applied Science, Criminal Justice</b></p><p>Pima Community College, 2005</p><tr><td>Commendations<td><p>Medal of Merit, Tucson Police Department, 2017</p></table>
- id: pharmacist-egypt
  format: pdf docx
  jobs: [[Nahdi Medical Company, Pharmacy Manager], [El Ezaby Pharmacies, Community Pharmacist], [Novartis, Medical Representative]]
  schools: [Alexandria University]
  source: |
    <h1>Dr. Mostafa El-Sayed</h1><p>Jeddah, KSA | mostafa@example.com | Nationality: Egyptian</p><h2>Education</h2><ul><li>Bachelor of Pharmacy, Alexandria University, 2012 (Very Good)</li></ul><h2>Experiences</h2>
    <ul><li><b>Pharmacy Manager</b> at Nahdi Medical Company from 3/2018 till now.</li><li><b>Community Pharmacist</b> at El Ezaby Pharmacies from 1/2014 to 2/2018.</li><li><b>Medical Representative</b> at Novartis from 9/2012 to 12/2013.</li></ul>
    <h2>Courses</h2><ul><li>Clinical Nutrition, Arab Medical Union, 2016</li><li>ICDL</li></ul><h2>Personal Skills</h2><ul><li>Working under pressure</li><li>Patient counselling</li></ul>
- id: returner-functional
  format: docx pdf
  jobs: [[Aviva, Claims Team Leader], [Norwich City Council, Customer Service Adviser]]
  schools: [City College Norwich]
  source: |
    <h1>Joanne Pratt</h1><p>Norwich | jo@example.co.uk</p><h2>Key Strengths</h2><h3>Managing people</h3><ul><li>Coached twelve claim handlers to the best quality score on the floor</li></ul><h3>Solving problems</h3><ul><li>Cleared a backlog of 900 flood claims in six weeks</li></ul>
    <h2>Employment</h2><table style="width:100%"><tr><td>2011 – 2019</td><td>Aviva</td><td>Claims Team Leader</td></tr><tr><td>2006 – 2011</td><td>Norwich City Council</td><td>Customer Service Adviser</td></tr></table>
    <h2>Education</h2><table style="width:100%"><tr><td>2004 – 2006</td><td>City College Norwich</td><td>NVQ Level 3 Business Administration</td></tr></table>
- id: game-developer
  format: pdf html
  jobs: [[Ubisoft Montréal, Gameplay Programmer], [Behaviour Interactive, Junior Programmer]]
  schools: [Université de Sherbrooke]
  source: |
    <style>h3{margin:8px 0 0}h2{color:#a30}</style><h1>Étienne Gagnon</h1><p>etienne@example.ca</p><h2>Skills</h2><p>C++, Unreal Engine 5, Perforce</p><h2>Industry Experience</h2>
    <h3>Ubisoft Montréal</h3><p><i>Gameplay Programmer | Oct 2020 – Present | Montréal, QC</i></p><ul><li>Rewrote the climbing system for a 60 fps budget</li></ul>
    <h3>Behaviour Interactive</h3><p><i>Junior Programmer | May 2018 – Sep 2020 | Montréal, QC</i></p><ul><li>Fixed 300 replication bugs</li></ul>
    <h2>Game Jams</h2><h3>Moth Light</h3><p><i>Global Game Jam 2022</i></p><ul><li>Built a puzzle game in 48 hours with Godot</li></ul><h2>Education</h2><h3>Université de Sherbrooke</h3><p><i>B.Sc. Computer Science | 2018</i></p>
- id: hotel-housekeeper
  format: pdf
  jobs: [[The Peninsula Chicago, Assistant Executive Housekeeper], [Hyatt Regency McCormick Place, Floor Supervisor], [Molly Maid, House Cleaner]]
  schools: [Benito Juarez Community Academy]
  source: |
    <style>td{padding:6px}td:first-child{width:135px;color:#555}</style><h1>Yesenia Barragán</h1><p>Chicago, IL · 312-555-0164</p><h2>Employment History</h2><table>
    <tr><td>Mar 2020 — Present<td><p class=row><b>Assistant Executive Housekeeper, The Peninsula Chicago</b><span>Chicago</span></p><ul><li>Schedule 70 room attendants and inspect suites before VIP arrivals</ul>
    <tr><td>Jun 2015 — Feb 2020<td><p class=row><b>Floor Supervisor, Hyatt Regency McCormick Place</b><span>Chicago</span></p><ul><li>Released 120 rooms a shift</ul>
    <tr><td>2012 — 2015<td><p class=row><b>House Cleaner, Molly Maid</b><span>Oak Park</span></p></table><h2>Education</h2><table><tr><td>2008 — 2012<td><b>High School Diploma, Benito Juarez Community Academy</b></table>
- id: geologist-academic
  format: pdf
  jobs: [[University of Otago, Senior Lecturer], [ETH Zürich, Postdoctoral Fellow], [Rio Tinto, Exploration Geologist]]
  schools: [Australian National University, University of Cape Town]
  source: |
    <style>body{font:10pt serif}td:first-child{width:90px}</style><h1>Thandeka Mokoena</h1><p>thandeka@example.ac.nz</p><h2>Appointments</h2><table><tr><td>2019–<td>Senior Lecturer, Department of Geology, University of Otago<tr><td>2015–2019<td>Postdoctoral Fellow, ETH Zürich<tr><td>2008–2011<td>Exploration Geologist, Rio Tinto</table>
    <h2>Education</h2><table><tr><td>2015<td>PhD, Earth Sciences, Australian National University<tr><td>2007<td>BSc (Hons), Geology, University of Cape Town</table>
    <h2>Funding</h2><table><tr><td>2022–2025<td>Marsden Fund, Slow slip on the Alpine Fault, $870,000</table><h2>Students Supervised</h2><table><tr><td>2020–2024<td>Liam Carter, PhD<tr><td>2021–2022<td>Priya Nair, MSc</table>
    <h2>Field Campaigns</h2><table><tr><td>2018<td>Dry Valleys, Antarctica, six weeks</table>
- id: marketing-pasted
  format: txt
  jobs: [[Grab, Regional Growth Marketing Manager], [Shopee, CRM Executive], [Ogilvy, Account Intern]]
  schools: [Singapore Management University]
  source: |
    Darren Koh Wei Jie
    Singapore • darren@example.sg
    Experience
    Grab Singapore
    Regional Growth Marketing Manager Aug 2021 – Present
    • Own a S$6M paid budget across four markets and cut the cost per
    first order by 28%
    Shopee Singapore
    CRM Executive Jul 2018 – Jul 2021
    • Ran 15 push notification experiments a month
    Ogilvy Bangkok
    Account Intern May 2017 – Aug 2017
    • Prepared competitor reviews for two pitches
    Education
    Singapore Management University 2014 – 2018
    Bachelor of Business Management, Cum Laude
    Additional
    Skills: SQL, Braze, Tableau
