# How people head a job or a school, and what must be read. CLAIM stands for one claim.
jobs:
  - text: |-
      Target - Cashier
      2018-2024
      CLAIM.

      Stay at home parent
      2014-2018
    read: [[Target, Cashier]]
  - text: |-
      Warehouse Associate, FastShip, 2019 - present
      Employee of the month twice.
      Delivery Driver, Pizza Palace, 2017 - 2019
      CLAIM.
    read: [[FastShip, Warehouse Associate], [Pizza Palace, Delivery Driver]]
  - text: |-
      Mercy Hospital | Staff Nurse June 2019 - Present | Salem, Oregon

      CLAIM.
    read: [[Mercy Hospital, Staff Nurse]]
  - text: |-
      • Staff Nurse
          Mercy Hospital, Anytown, USA
      • CLAIM
      • Product Manager
          Zola, Anytown, USA
      • CLAIM
    read: [[Mercy Hospital, Staff Nurse], [Zola, Product Manager]]
  - text: |-
      * 2021 - Present: Staff Nurse
        * Mercy Hospital
        * CLAIM

      * Summer 2020: Product Manager
        * Zola
        * CLAIM
    read: [[Mercy Hospital, Staff Nurse], [Zola, Product Manager]]
  - text: |-
      __Zola__: Product Manager

      - June 2011 - Present
      - CLAIM

      __Mercy Hospital__: Staff Nurse

      - 2009 - 2011
      - CLAIM
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      > **Staff Nurse**, Mercy Hospital, 2019-21
      > - CLAIM
    read: [[Mercy Hospital, Staff Nurse]]
  - text: |-
      ### **Product Manager** | **Zola**
      *Anytown, CA* | *2020 – Present*

      * CLAIM
    read: [[Zola, Product Manager]]
  - text: |-
      ### Zola, Salem, OR
      #### Product Manager, Jan 2023 - Present
      - CLAIM

      #### Analyst, 2022
      - CLAIM
    read: [[Zola, Product Manager], [Zola, Analyst]]
  - text: |-
      Zola 2015 - 2023
      Product Manager (2020 - 2023)
      - CLAIM
      Analyst (2015 - 2020)
      - CLAIM
    read: [[Zola, Product Manager], [Zola, Analyst]]
  - text: |-
      Zola
      5 years 2 months
      Product Manager
      May 2020 - Present (3 years)
      Greater Boston
      CLAIM.
      Analyst
      May 2018 - May 2020 (2 years)
      Boston
      Mercy Hospital
      Staff Nurse
      2015 - 2018 (3 years)
      Salem, Oregon, United States
    read: [[Zola, Product Manager], [Zola, Analyst], [Mercy Hospital, Staff Nurse]]
  - text: |-
      Zola, Salem, OR	2015 - 2023
      A maker of wedding software with 300 staff.
      Product Manager	2020 - 2023
      - CLAIM
      Analyst	2015 - 2020
      - CLAIM
    read: [[Zola, Product Manager], [Zola, Analyst]]
  - text: |-
      Staff Nurse - Emergency Department
      Mercy Hospital | 2019 - Present
      • CLAIM
    read: [[Mercy Hospital, Staff Nurse - Emergency Department]]
  - text: |-
      Product Manager - Payments
      Zola | 2019 - Present
      • CLAIM
    read: [[Zola, Product Manager - Payments]]
  - text: |-
      Product Manager - Zola
      Smallville
      2019 - Present
      • CLAIM
    read: [[Zola, Product Manager]]
  - text: |-
      Working as Product Manager at Zola from March 2020 till date
      - CLAIM
      Worked with Mercy Hospital as a Staff Nurse from 2016 to 2020.
      - CLAIM
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      Staff Nurse at Mercy Hospital (2019-2023). CLAIM.
      Product Manager at Zola (2015-2019): CLAIM.
    read: [[Mercy Hospital, Staff Nurse], [Zola, Product Manager]]
  - text: |-
      Staff Nurse, Mercy Hospital
      - CLAIM
      Product Manager, Zola
      - CLAIM
    read: [[Mercy Hospital, Staff Nurse], [Zola, Product Manager]]
  - text: |-
      staff nurse, mercy hospital, 2019-2023
      - cut waiting times by 20% in one year
      product manager, zola, 2015-2019
    read: [[mercy hospital, staff nurse], [zola, product manager]]
  - text: |-
      Product Manager, Zola, 2020 - 2023
      Key Achievements:
      - CLAIM
      Technologies: Jira, SQL
      Staff Nurse, Mercy Hospital, 2015 - 2020
      Responsibilities
      - CLAIM
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      Product Manager, Zola, 2020 - 2023
      Team Leadership
      - CLAIM
      Budget Planning
      - CLAIM
      Employee of the Year 2021
    read: [[Zola, Product Manager]]
  - text: |-
      Product Manager, Zola, 2020 - 2023
      - CLAIM
      - Promoted to Senior Manager (2021 - 2023)
      - Interim Director, 2022
    read: [[Zola, Product Manager]]
  - text: |-
      Product Manager, Zola, 2020 - 2023
      Client: Bank of Utopia
      Project: Payments Hub
      Role: Team Lead
      - CLAIM
    read: [[Zola, Product Manager]]
  - text: |-
      | Company | Role | Dates |
      |---|---|---|
      | Zola | Product Manager | 2020-2023 |
      | Mercy Hospital | Staff Nurse | 2015-2020 |

      - CLAIM
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      2020 - 2023
      Product Manager
      Zola
      2015 - 2020
      Staff Nurse
      Mercy Hospital
      - CLAIM
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      Zola
      Product Manager
      2020 - 2023
      Mercy Hospital
      Staff Nurse
      2015 - 2020
      - CLAIM
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      Product Manager, Zola
      Salem, OR
      2020 - 2023
      - CLAIM
      Freelance Writer
      2015 - 2020
    read: [[Zola, Product Manager], ['', Freelance Writer]]
  - text: |-
      Product Manager
      Zola	2020 - 2023
      - CLAIM

      Nanny
      2015 - 2020
    read: [[Zola, Product Manager], ['', Nanny]]
  - text: |-
      Advanced Practice Nurse, United Health Group, 2020 - 2023
      - CLAIM
    read: [[United Health Group, Advanced Practice Nurse]]
  - text: |-
      Licensed practical nurse
      Mercy Hospital
      2020 - 2023
      - CLAIM
    read: [[Mercy Hospital, Licensed practical nurse]]
  - text: |-
      Product Manager
      eBay
      2020 - 2023
      - CLAIM
      Analyst
      3M
      2015 - 2020
    read: [[eBay, Product Manager], [3M, Analyst]]
  - text: |-
      Product Manager
      Booking.com, Amsterdam
      2020 - 2023
      - CLAIM
    read: [[Booking.com, Product Manager]]
  - text: |-
      Teaching Assistant
      University of California, Berkeley
      2020 - 2023
      - CLAIM
    read: [['University of California, Berkeley', Teaching Assistant]]
  - text: |-
      Zola Austin, TX
      Product Manager May 2020 – Present
      - CLAIM
      Mercy Hospital Salem, OR
      Staff Nurse 2015 – 2020
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      Staff Nurse Mercy Hospital 2015 – 2020
      - CLAIM
    read: [[Mercy Hospital, Staff Nurse]]
  - text: |-
      Position: Staff Nurse
      Employer: Mercy Hospital, Salem, OR
      Dates: 2015 – 2020
      Supervisor: Ann Lee
      - CLAIM
    read: [[Mercy Hospital, Staff Nurse]]
  - text: |-
      Product Manager, Zola, 2020 - 2023
      - CLAIM
      Career break, 2018 - 2020
      Staff Nurse, Mercy Hospital, 2015 - 2018
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      Product Manager, Zola, 20XX - 20XX
      - CLAIM
      Staff Nurse
      Mercy Hospital
      June 20XX – Present
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      Product Manager / Zola / Salem, OR / 2020 - 2023
      - CLAIM
      Charge Nurse, ICU
      Mercy Hospital – Salem, OR 97301
      2015 - 2020
    read: [[Zola, Product Manager], [Mercy Hospital, 'Charge Nurse, ICU']]
  - text: |-
      Head of marketing and communications
      Zola
      2020 - 2023
      - CLAIM
    read: [[Zola, Head of marketing and communications]]
  - text: |-
      Zola
      Senior product manager, payments
      2020 - 2023
      CLAIM.
    read: [[Zola, 'Senior product manager, payments']]
  - text: |-
      Product Manager
      Zola | 2020 - 2023
      CLAIM.
      Project Manager for the 2021 Launch
      Staff Nurse
      Mercy Hospital | 2015 - 2020
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      2020 – now	Product Manager, Zola, Salem, Payments team.
      CLAIM.
      2015 – 2020	Staff Nurse, Mercy Hospital, Lyon.
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      Product Manager
      Zola
      2020 - 2023
      - CLAIM

      Staff Nurse

      Mercy Hospital

      2015 - 2020

      CLAIM
    read: [[Zola, Product Manager], [Mercy Hospital, Staff Nurse]]
  - text: |-
      Zola (acquired by Acme), 2020 - 2023
      Product Manager
      - CLAIM
    read: [[Zola (acquired by Acme), Product Manager]]
  - text: |-
      Product Manager-Zola, Salem, OR, 2020-2023
      - CLAIM
    read: [[Zola, Product Manager]]
  - text: |-
      Product Manager, Zola
      Jan 2020 – Mar 2021, Jun 2022 – Present
      - CLAIM
    read: [[Zola, Product Manager]]
  - text: |-
      Staff Nurse, Mercy Hospital, 2015 - 2020
      - CLAIM
      Environment: Java, Spring, Oracle
      Product Manager, Zola, 2012 - 2015
      Reported to: Chief Executive Officer
    read: [[Mercy Hospital, Staff Nurse], [Zola, Product Manager]]
schools:
  - text: |-
      B.A. in History, Boston College, 2021
      M.A. in History, Yale University, 2023
    read: [Boston College, Yale University]
  - text: |-
      * B.A. in History, Boston College, 2021
      * Ph.D in History, Yale, 2027 (expected)
    read: [Boston College, Yale]
  - text: |-
      • Bachelor of Arts in Marketing
        Anytown University, Anytown, USA
    read: [Anytown University]
  - text: |-
      __Tulane University__:

      - Degree: Bachelor of Science
      - Major: Physics
      - Graduation: May 2015
    read: [Tulane University]
  - text: |-
      Tulane University, 2015 - 2020
      Master of Arts, Expected Graduation: Dec 2025
    read: [Tulane University]
  - text: |-
      #### Tulane University
      MEng Robotics

      Specialization in Control

      #### Rice University
      BS Physics
    read: [Tulane University, Rice University]
  - text: |-
      Tulane University
      Bachelor of Science - BS, Physics · (2011 - 2015)
      Lakeside High School
      (2007 - 2011)
    read: [Tulane University, Lakeside High School]
  - text: |-
      Tulane University
      MS, Physics
      Rice University
      BS, Physics
    read: [Tulane University, Rice University]
  - text: |-
      Degree	Institute	Year	CGPA
      B.Tech	NIT Trichy	2018	8.4
      Class XII	Kendriya Vidyalaya	2014	92%
    read: [NIT Trichy, Kendriya Vidyalaya]
  - text: |-
      Completed an MBA from Rice University in 2019 with distinction.
    read: [Rice University]
  - text: |-
      Georgia Tech, Atlanta, GA
      BS in Physics, May 2020
      GPA: 3.9
      Dean's List 2018 - 2020
    read: [Georgia Tech]
  - text: |-
      University of Michigan, Ann Arbor, MI
      BS in Physics, 2020
    read: [University of Michigan]
  - text: |-
      High School Diploma
      Lakeside High School, 2011
    read: [Lakeside High School]
  - text: |-
      BA, University of North Carolina at Chapel Hill, 2011
    read: [University of North Carolina at Chapel Hill]
  - text: |-
      Bachelor of Science in Physics Rice University 2020
    read: [Rice University]
  - text: |-
      Bachelor of science in computer engineering
      Rice University, 2020
    read: [Rice University]
  - text: |-
      2015-2017	M.Sc. magna cum laude	Rice University
      2011-2015	B.Sc. cum laude	Tulane University
    read: [Rice University, Tulane University]
  - text: |-
      Rice University, Jones School of Business
      MBA, 2020
    read: ['Rice University, Jones School of Business']
