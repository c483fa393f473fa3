# Invented people, model-written apart from the generator in training/resume, in trades and under headings that
# it lacks. `headings` are for the summary, the jobs, the schools and the skills.
- name: Oluwaseun Brandt
  label: Funeral Director
  summary: Calm and exact with families at the worst time of their lives.
  headings: [A Few Words, Working Life, Formal Study, Capabilities]
  jobs:
    - [Ashgrove & Daughters, Funeral Director, "Hereford, UK", 2020-04, null, [Arranged 180 funerals a year across three branches, Brought complaints down from nine a year to one]]
    - [Wye Valley Crematorium, Crematorium Technician, "Ross-on-Wye, UK", 2016-09, 2020-03, [Kept two cremators within their emission limits]]
    - [Dignitas Memorials, Trainee Embalmer, "Worcester, UK", 2014-01, 2016-08, []]
  schools:
    - [Salisbury College of Funeral Sciences, Diploma in Funeral Directing, "Salisbury, UK", 2012-09, 2013-12]
  skills: [Embalming, Bereavement support, Coroner liaison]
- name: Priscilla Nakagawa
  label: Air Traffic Controller
  summary: Twelve years of separating aircraft without an operational error.
  headings: [Snapshot, Postings, Academic Preparation, Ratings and Systems]
  jobs:
    - [Federal Aviation Administration, "Air Traffic Control Specialist, Terminal Radar", "Anchorage, AK", 2018-06, null, [Sequenced up to 55 arrivals an hour in winter weather, Certified eleven trainees on the north sector]]
    - [Serco, Tower Controller, "Kodiak, AK", 2014-02, 2018-05, [Rewrote the runway crossing procedure after a near miss]]
  schools:
    - [Embry-Riddle Aeronautical University, BS Air Traffic Management, "Prescott, AZ", 2009-08, 2013-05]
  skills: [STARS, Phraseology, Weather briefing]
- name: Thibault Osei
  label: Head Sommelier
  summary: Builds wine lists that guests understand and that make money.
  headings: [In Short, Houses I Have Served, Diplomas, Palate and Craft]
  jobs:
    - [Maison Verlaine, Head Sommelier, "Charleston, SC", 2021-10, null, [Raised wine revenue per cover from $31 to $44, Cut dead stock by a third with a monthly cellar sale]]
    - [The Gannet, Sommelier / Floor Manager, "Savannah, GA", 2018-03, 2021-09, [Taught a weekly tasting for 14 servers]]
    - [Tolliver Ridge Vineyards, Cellar Hand, "Dundee, OR", 2016-08, 2017-11, [Ran pump-overs for 40 tanks through two harvests]]
  schools:
    - [Johnson & Wales University, Associate of Science in Beverage Management, "Providence, RI", 2014-09, 2016-05]
  skills: [Blind tasting, Cellar management, Food pairing]
- name: Mhairi Castellanos
  label: Veterinary Nurse
  summary: Happiest in theatre, and good with frightened animals.
  headings: [Opening Note, Practice Record, Schooling and Exams, Hands-on Abilities]
  jobs:
    - [Braeside Veterinary Group, Senior Veterinary Nurse, "Perth, Scotland", 2019-07, null, [Monitored anaesthesia for about 900 procedures, Started a weight clinic that now sees 60 dogs]]
    - [Paws Ahead, Kennel Attendant, "Stirling, Scotland", 2015-05, 2017-08, [Cared for 35 boarders through the summer peak]]
  schools:
    - [Edinburgh Napier University, BSc Veterinary Nursing, "Edinburgh, Scotland", 2015-09, 2019-06]
    - [Wallace High School, Scottish Highers, "Stirling, Scotland", 2009-08, 2015-06]
  skills: [Anaesthesia, Radiography, Dental scaling]
- name: Dmitri Whitlock
  label: Offshore Driller
  summary: Runs a safe drill floor in rough seas.
  headings: [The Gist, Rigs and Rotations, Trade Papers, What I Can Run]
  jobs:
    - [Norsund Offshore AS, Assistant Driller, "Stavanger, Norway", 2020-01, null, [Led a crew of seven through 14 wells with no lost time, Shortened connections by 40 seconds]]
    - [Transocean, Derrickhand, "Aberdeen, UK", 2016-04, 2019-12, [Mixed and weighed mud for high-pressure sections]]
    - [Kestrel Marine, Roustabout, "Great Yarmouth, UK", 2013-06, 2016-03, [Slung 200 lifts a week on deck]]
  schools:
    - [East Coast College, Certificate in Offshore Operations, "Lowestoft, UK", 2012-09, 2013-05]
  skills: [Well control, Top drives, Permit to work]
- name: Amara Lindqvist
  label: Conservator of Paintings
  summary: Treats panel paintings and writes about how they were made.
  headings: [Précis, Studio and Museum Posts, Academic Formation, Methods]
  jobs:
    - [Rijksmuseum, Associate Conservator, "Amsterdam, Netherlands", 2021-02, null, [Removed overpaint from a 1630 altarpiece over 16 months]]
    - [Hamilton Kerr Institute, Andrew W. Mellon Fellow, "Cambridge, UK", 2018-09, 2020-12, [Dated 22 oak panels by their growth rings, Published two technical studies]]
    - [Atelier Brun, Conservation Intern, "Lyon, France", 2017-06, 2017-12, []]
  schools:
    - [Courtauld Institute of Art, MA Conservation of Easel Paintings, "London, UK", 2015-09, 2018-06]
    - [Uppsala University, BA Art History, "Uppsala, Sweden", 2012-08, 2015-06]
  skills: [Infrared imaging, Retouching, Solvent gels]
- name: Kwabena Rourke
  label: Correctional Officer
  summary: Keeps order by talking first.
  headings: [Statement of Purpose, Duty Assignments, Classroom Record, Tools of the Trade]
  jobs:
    - [Ohio Department of Rehabilitation and Correction, Correctional Sergeant, "Marion, OH", 2019-11, null, [Supervised 18 officers on the second shift, Reduced uses of force in one unit by 28%]]
    - [Garda World, Armored Car Messenger, "Toledo, OH", 2016-02, 2019-10, [Carried cash to 45 stops a day with no loss]]
    - [Big Brothers Big Sisters, Youth Mentor, "Toledo, OH", 2015-01, 2018-06, []]
  schools:
    - [Owens Community College, AAS Criminal Justice, "Perrysburg, OH", 2013-08, 2015-12]
  skills: [De-escalation, Report writing, Cell searches]
- name: Yun-seo Abernathy
  label: Orchestra Librarian
  summary: Gets the right notes on the right stands.
  headings: [Prelude, Seasons Worked, Conservatory Years, Repertoire of Skills]
  jobs:
    - [Tasmanian Symphony Orchestra, Principal Librarian, "Hobart, Australia", 2022-01, null, [Prepared parts for 70 programmes a season, Negotiated hire fees down by 12%]]
    - [Opera Queensland, Music Copyist, "Brisbane, Australia", 2018-03, 2021-12, [Engraved two new operas from manuscript]]
    - [Allegro, Piano Tuner, "Brisbane, Australia", 2016-01, 2018-02, [Tuned 400 instruments a year]]
  schools:
    - [Griffith University, Bachelor of Music, "Brisbane, Australia", 2012-02, 2015-11]
  skills: [Sibelius, Bowings, Copyright clearance]
