# Invented people. A job is [employer, title, place, start, end or null, claims]; a school, [name, degree, place, start, end].
- name: Renée Adeyemi
  label: Registered Nurse
  summary: Critical care nurse with nine years at the bedside and a record of teaching new graduates to work safely under pressure.
  jobs:
    - [St. Brendan's Medical Center, Charge Nurse, "Dayton, OH", 2021-04, null, [Coordinate staffing and patient flow for a 24-bed surgical intensive care unit across night shifts and weekends, Reduced central line infections by 42% in one year by auditing dressing changes against the CDC checklist, Precept six new graduates a year]]
    - [Miami Valley Hospice, "Registered Nurse, Palliative Care", "Kettering, OH", 2017-09, 2021-03, [Managed pain and symptoms for a caseload of 14 patients living at home in Montgomery County and Greene County, Wrote the family teaching guide that is still in use]]
    - [Brightwater, Certified Nursing Assistant, "Xenia, OH", 2014-06, 2017-08, [Daily care for 12 residents with dementia]]
  schools:
    - [Wright State University, Bachelor of Science in Nursing, "Dayton, OH", 2013-08, 2017-05]
  skills: [Ventilator care, Epic, Triage, Wound care, ACLS, Patient education]
- name: Tomasz Wieczorek
  label: Backend Engineer
  summary: I build dependable payment systems and like to leave every codebase simpler than I found it.
  jobs:
    - [Fernhollow, Staff Software Engineer, "London, UK", 2022-01, null, [Designed an efficient ledger service in Go that settles 3 million transactions a day with a p99 latency of 80 ms, "Led the move from a self-hosted Kafka cluster to Amazon MSK, saving $210,000 a year in staff time and hardware"]]
    - [Fernhollow, Senior Software Engineer, "London, UK", 2019-07, 2021-12, [Cut build times from 25 minutes to 6 by caching dependencies and splitting the test suite across workers, Mentored four engineers]]
    - [Quillon Systems Ltd, Software Developer, Remote, 2016-10, 2019-06, [Built the offline workflow of a field service app used by 900 technicians in Poland and the Czech Republic, Fixed the 2018 billing outage within an hour]]
    - [Orbital Pear, QA Intern, "Kraków, Poland", 2015-06, 2015-09, [Automated 120 regression tests with Selenium]]
  schools:
    - [AGH University of Science and Technology, MSc Computer Science, "Kraków, Poland", 2014-10, 2016-06]
    - [Politechnika Łódzka, BEng Electronics, "Łódź, Poland", 2010-10, 2014-06]
  skills: [Go, Python, PostgreSQL, Kafka, Kubernetes, Terraform, C++]
- name: Marisol Quiñones
  label: Secondary Mathematics Teacher
  summary: Bilingual teacher who believes that every student can do algebra, and has the results to show for it.
  jobs:
    - [Cedar Ridge High School, Mathematics Teacher, "Round Rock, TX", 2019-08, null, [Teach five sections of Algebra II and AP Calculus to 140 students of whom a third are learning English, Raised the pass rate on the state exam from 61% to 84% in three years through weekly small-group tutoring]]
    - [Austin Independent School District, Instructional Coach, "Austin, TX", 2016-08, 2019-06, [Coached 18 teachers through classroom observation and shared planning in a cycle of six weeks, Ran the summer institute for new staff]]
    - [Kumon, Tutor, "San Marcos, TX", 2013-01, 2016-05, [Tutored 30 children a week in arithmetic and reading]]
  schools:
    - [University of Texas at Austin, Master of Education, "Austin, TX", 2016-08, 2018-05]
    - [Texas State University, B.A. in Mathematics, "San Marcos, TX", 2011-08, 2015-05]
  skills: [Lesson planning, Classroom management, Desmos, Formative assessment]
- name: Darnell Whitlock
  label: Enterprise Sales Leader
  summary: Twelve years of selling logistics software to manufacturers, the last four of them leading a team.
  jobs:
    - [Halcyon & Rowe, Director of Sales, "Chicago, IL", 2020-02, null, [Grew annual recurring revenue from $4.2M to $11M by opening the automotive segment and doubling the team, Hired and trained nine account executives]]
    - ["Northgate Supply, Inc.", Senior Account Executive, "Milwaukee, WI", 2015-05, 2020-01, [Closed the largest deal in the history of the company after an 11-month pursuit of Lakeland Paper Mills, 132% of quota on average over four years, President's Club in 2017 and 2018]]
    - [Zentro, Business Development Representative, "Madison, WI", 2012-07, 2015-04, [Booked 25 qualified meetings a month from cold calls]]
  schools:
    - [Marquette University, BBA in Marketing, "Milwaukee, WI", 2008-09, 2012-05]
  skills: [Salesforce, MEDDIC, Negotiation, Forecasting, Territory planning]
- name: Ananya Krishnamurthy
  label: Finance Manager
  summary: Chartered accountant who turns a slow month end into a fast one and explains the numbers plainly.
  jobs:
    - [Veda Foods Pvt Ltd, Finance Manager, "Pune, India", 2020-11, null, [Shortened the monthly close from 12 working days to 5 by automating reconciliations between SAP and the banks, Own a budget of INR 340 crore across three plants]]
    - [Bank of Malabar, Credit Analyst, "Kochi, Kerala", 2017-03, 2020-10, [Assessed 200 loan proposals from small manufacturers and kept defaults in the portfolio below 1.5% of its value]]
    - [Rao Mehta Associates, Audit Assistant, "Mumbai, India", 2014-07, 2017-02, [Audited inventory and receivables for 15 listed clients, Found a duplicate payment scheme worth INR 2 crore]]
  schools:
    - [Indian Institute of Management Kozhikode, MBA, "Kozhikode, India", 2012-06, 2014-04]
    - [Fergusson College, B.Com, "Pune, India", 2009-06, 2012-04]
  skills: [SAP, Excel, IFRS, Variance analysis, Power BI]
- name: Callum O'Shea
  label: Operations Supervisor
  summary: Warehouse supervisor who started on the floor and knows where the minutes go.
  jobs:
    - [Redgum Logistics, Warehouse Shift Supervisor, "Geelong, VIC", 2021-09, null, [Run a night shift of 35 pickers and drivers that ships 9000 orders with an accuracy of 99.7% or better, Went 600 days without a lost-time injury]]
    - [The Copper Kettle, Front of House, "Torquay, VIC", 2018-02, 2021-08, [Served 200 guests a night and trained all new floor staff on the till and the allergy procedure]]
    - [Australian Army, Supply Sergeant, "Darwin, Australia", 2010-01, 2017-12, [Accounted for equipment worth $14M on two deployments with no losses, Planned convoy loads]]
  schools:
    - [Gordon TAFE, Diploma of Logistics, "Geelong, VIC", 2019-02, 2020-11]
  skills: [Lean, Rostering, Forklift, Stock control]
