# Invented postings, model-written and model-labelled one by one, apart from the generator in training/resume.
# This set may be studied.
# A tag marks the text up to the next tag or line end: <D>uty, <S>kill, <E>ligibility or <O>ther.
- title: Head of Fundraising
  source: |
    # Head of Fundraising

    <O>Riverkeep has protected the Tamar and its wildlife since 1987.

    ## Your first year
    - <D>Write a three-year income strategy with the trustees
    - <D>Grow major gifts from £200k to £500k
    - <D>Line manage a team of three

    ## What we need from you
    - <S>A track record of securing six-figure gifts
    - <S>Persuasive writing
    - <S>Confidence with budgets and a CRM such as Raiser's Edge
    - <E>Willingness to attend evening and weekend events

    ## How we hire
    - <O>A 30 minute call with our chief executive
    - <O>A short written task, which we pay for
    - <O>A panel interview in Plymouth
- title: Vineyard Manager
  source: |
    Vineyard Manager | Marlborough

    <O>This family-owned estate farms 140 hectares of Sauvignon Blanc and Pinot Noir. <O>The role has come up because of a retirement. <D>Reporting to the owner, you will plan pruning, spraying and harvest, and direct a crew of up to sixty. <D>Irrigation scheduling and the annual budget also sit with you. <S>To succeed you will need deep viticultural knowledge and a history of getting the best from seasonal staff. <S>Mechanical aptitude will help. <E>A current Growsafe certificate is essential. <E>Applicants for this position should have NZ residency or a valid work visa. <O>A three-bedroom house and a ute come with the job. <O>For a confidential chat, phone Rob on 021 555 0188.
- title: Security Operations Analyst
  source: |
    Security Operations Analyst

    <O>Halden Systems supports defense and intelligence customers from offices in four states.

    A day in the life:
    - <D>Triage alerts in Splunk and escalate true incidents
    - <D>Hunt for lateral movement across 30,000 endpoints
    - <D>Write detection rules and after-action reports

    Basic qualifications:
    - <E>Active TS/SCI clearance
    - <E>Security+ or other DoD 8570 IAT Level II certification
    - <S>Solid grasp of TCP/IP and Windows internals
    - <S>2+ years in a SOC

    Bonus points:
    - <S>Scripting in PowerShell or Python
    - <S>Malware reverse engineering

    <O>Our people enjoy tuition reimbursement and eleven paid holidays.
- title: Police Dispatcher
  source: |
    CITY OF MAPLE FALLS
    invites applications for the position of
    Police Dispatcher
    <O>SALARY: $24.10 - $31.75 Hourly

    EXAMPLES OF DUTIES:
    <D>Answers 911 calls and determines their priority.
    <D>Dispatches officers by radio and tracks their status.
    <D>Queries state databases for warrants and vehicle records.

    KNOWLEDGE, SKILLS AND ABILITIES:
    <S>Knowledge of city streets and landmarks.
    <S>Ability to remain calm with distraught callers.
    <S>Ability to type 40 words per minute while listening.

    SPECIAL REQUIREMENTS:
    <E>Must be a United States citizen.
    <E>No felony convictions.
    <E>Must be available for rotating shifts, including holidays.

    SELECTION PROCESS:
    <O>Applications will be screened and the best qualified invited to a written test.
- title: Staff Machine Learning Engineer, Search || Staff Machine Learning Engineer
  source: |
    About Quillfeather
    <O>Quillfeather helps 9,000 law firms find the right precedent. <O>We are backed by top investors and have doubled revenue three years running.

    Staff Machine Learning Engineer, Search
    <O>Remote (US or Canada)

    In this role, you will
    * <D>Set the technical direction for retrieval and ranking
    * <D>Ship embedding models to production and own their latency
    * <D>Mentor four engineers

    You may be a good fit if you
    * <S>Have 8+ years building ML systems, some of it in search or recommendations
    * <S>Write excellent Python and can read C++
    * <S>Know when an offline metric is lying to you
    * <E>Hold a PhD or MS in Computer Science or a related field

    Compensation
    <O>The base salary range is $220,000 to $270,000, plus equity.
    <E>We are unable to sponsor visas for this position.
    <O>Quillfeather is an equal opportunity employer and does not discriminate on the basis of race, religion or disability.
- title: Maintenance Technician II
  source: |
    Maintenance Technician II
    <O>Req ID: 48812 | Shift: 3rd | Dayton, OH

    POSITION SUMMARY
    <D>Keeps injection molding presses and robots running safely.

    ESSENTIAL FUNCTIONS
    • <D>Troubleshoots hydraulic, pneumatic and 480V electrical faults.
    • <D>Performs preventive maintenance and records it in the CMMS.
    • <O>Other duties as assigned.

    EDUCATION AND EXPERIENCE
    • <E>High school diploma or GED required.
    • <S>Three years of industrial maintenance experience.
    • <S>Ability to read schematics and ladder logic.

    PHYSICAL DEMANDS
    • <E>Must be able to stand for 10 hours and climb ladders.
    • <E>Regularly lifts up to 50 pounds.

    <O>Reasonable accommodations may be made to enable individuals with disabilities to perform the essential functions.
- title: Dental Hygienist
  source: |
    <O>Busy family practice in Tucson is hiring a Dental Hygienist to join our friendly team. <D>You will perform cleanings, take radiographs and chart periodontal findings for about eight patients a day. <D>You will also teach patients how to care for their teeth at home. <E>Applicants must hold a current Arizona hygiene license and a CPR card. <S>Experience with Eaglesoft and with anxious children is a big plus. <O>We offer a four-day week, a 401(k) and free dental care for your family. <O>Call Maria at 520-555-0100 to arrange a working interview.
- title: Lecturer in Human Geography
  source: |
    University of Wexcombe
    Lecturer in Human Geography
    <O>Full time, permanent. <O>Reference GEO-2291.

    <O>The School of Environment is ranked in the national top ten for research. <D>The successful candidate will teach undergraduate modules on cities and migration, and supervise doctoral students. <D>They will be expected to publish in leading journals and to win external funding.

    <E>You will have a PhD in geography or a cognate discipline. <S>You will have a record of high-quality publications and experience of qualitative fieldwork. <S>Familiarity with GIS would be an advantage.

    <O>Informal enquiries may be made to Professor Ann Lowe. <O>Interviews will be held on 4 June. <O>We particularly welcome applications from under-represented groups.
- title: Preschool Lead Teacher
  source: |
    Preschool Lead Teacher
    Little Acorns Learning Center
    <O>$19 - $23 an hour - Full-time

    Full job description
    <O>Our play-based center has served families for over twenty years.
    Responsibilities:
    <D>Plan weekly lessons for a class of 16 four-year-olds
    <D>Observe and document each child's development
    <D>Talk with parents at pick-up and in conferences
    Qualifications:
    <E>CDA credential or associate degree in early childhood education
    <S>Patience and strong classroom management
    <S>Two years of experience with young children
    <E>Fingerprint clearance and a negative TB test
    Benefits:
    <O>Childcare discount
    <O>Paid time off
    Schedule:
    <E>Monday to Friday, 8 hour shift
- refused: recipe
  source: |
    Weeknight Dal
    Serves 4. Takes 35 minutes.
    You will need
    - 200 g red lentils
    - 1 onion, sliced
    - 2 tsp cumin seeds
    What to do
    1. Rinse the lentils and simmer them for 20 minutes.
    2. Fry the onion and cumin in ghee until brown.
    3. Stir it all together and season well.
- refused: invoice
  source: |
    Marlow Design Studio
    TAX INVOICE No. 2024-118
    Bill to: Harker Logistics Ltd
    Senior designer, 14 hours at 85.00    1,190.00
    Project management, 3 hours at 60.00    180.00
    VAT 20%    274.00
    Total due    1,644.00
    Payment is required within 30 days.
- refused: cover letter
  source: |
    Dear Ms Alvarez,
    I am writing to apply for the Marketing Manager position advertised on your website. I have six years of experience running campaigns for consumer brands, and I led a team of four at my last company. I am skilled in analytics and enjoy working with sales. I would welcome the chance to discuss the role.
    Yours sincerely,
    Tom Becker
- refused: manual
  source: |
    Installing the router
    Requirements
    - A modem with an Ethernet port
    - A computer or phone with Wi-Fi
    Steps
    - Connect the blue cable to the WAN port.
    - Wait until the light turns green.
    - Open the app and choose a password.
- title: Accounts Payable Executive
  source: |
    Designation: Accounts Payable Executive
    <O>Location: Pune (Hinjewadi)
    <O>CTC: 4 to 5.5 LPA

    Roles and Responsibilities
    1. <D>Processing of vendor invoices with three way match in SAP.
    2. <D>Vendor reconciliation and resolving of payment queries.
    3. <D>Supporting month end accruals.

    Desired Candidate Profile
    1. <E>B.Com / M.Com / MBA Finance.
    2. <S>2-4 years of experience in P2P process.
    3. <S>Good knowledge of TDS and GST.
    4. <E>Should be willing to work in US shift.
    5. <E>Immediate joiners preferred.

    Perks and Benefits
    <O>Both side cab facility
- title: WASH Coordinator
  source: |
    Vacancy: WASH Coordinator
    <O>Duty station: Maiduguri, Nigeria
    <O>Contract: 12 months, renewable

    Background
    <O>Relief Bridge has worked in the north-east since 2015 and reaches 400,000 people a year.

    Key responsibilities
    - <D>Oversee borehole drilling and latrine construction in nine camps
    - <D>Represent the organisation at cluster meetings
    - <D>Prepare donor reports and manage a budget of USD 3 million

    Requirements
    - <E>Master's degree in civil or environmental engineering
    - <S>Minimum five years of humanitarian field experience
    - <S>Sound understanding of Sphere standards
    - <S>Proven ability to lead multicultural teams in insecure settings
    - <E>Valid passport and yellow fever vaccination

    <O>We never charge a fee at any stage of recruitment. <O>Only shortlisted candidates will be contacted.
- title: Band 6 Occupational Therapist || Occupational Therapist
  source: |
    Job title: Band 6 Occupational Therapist
    <O>Salary: £37,338 to £44,962 a year
    <O>Closing date: 12 March

    Job overview
    <O>Our community stroke team covers a rural population of 180,000.

    Main duties of the job
    <D>To assess and treat a caseload of adults in their own homes.
    <D>To supervise Band 5 staff and students on placement.
    <D>To contribute to clinical audit.

    Person specification
    Essential
    • <E>Degree or diploma in Occupational Therapy
    • <E>HCPC registration
    • <S>Post-registration experience in neurological rehabilitation
    • <S>Able to explain complex information to people with aphasia
    Desirable
    • <S>Knowledge of upper limb splinting
    • <E>Full driving licence and access to a car

    <E>This post is subject to an enhanced DBS check.
- title: Night Baker
  source: |
    Night Baker - Flour & Ember, Leith

    <O>We're a small sourdough bakery with two shops and a wholesale round of forty cafes.

    What you'll get up to
    - <D>Mixing, shaping and baking about 900 loaves a night
    - <D>Looking after our starters
    - <D>Keeping allergen and temperature records straight

    About you
    - <S>At least a year on a deck oven
    - <S>A feel for long fermentation
    - <E>Happy to start at 2am, five nights a week
    - <E>Able to lift 25kg sacks
    - <E>Right to work in the UK

    The good stuff
    - <O>£14.20 an hour plus tips
    - <O>A loaf a day
    <O>Drop a CV into the shop or email jobs@example.co.uk by 30 May.
- title: Barista
  source: |
    Barista wanted
    <D>make coffee, serve customers and keep the bar clean
    <D>open and close the shop
    <S>latte art and dialling in espresso
    <S>friendly under pressure
    <E>must be 18 or over
    <E>weekend availability required
    <O>$17/hr + tips
    <O>text Sam on 555-0142
- title: Senior Brand Designer
  source: |
    <O>Hi! <O>We're Oatlark, and we make breakfast less boring. <O>We're looking for a Senior Brand Designer.

    <D>Day to day, you'll design packaging, campaigns and the odd delivery van. <D>You'll art direct photo shoots and keep our guidelines alive.

    <S>We'd love you to have five or more years in a studio or in-house team, and a portfolio with beautiful typography. <S>You're fluent in Illustrator and Figma, and you understand print production. <E>You need to live within commuting distance of Melbourne, as we're in the studio three days a week.

    <O>In return you'll get $125k plus super and more granola than is sensible. <O>Don't tick every box? <O>Apply anyway.
- title: CDL-A Regional Driver
  source: |
    NOW HIRING: CDL-A Regional Driver
    <O>Home every weekend!
    <O>$1,500 sign-on bonus!

    THE JOB
    <D>Haul dry van freight across six Midwest states
    <D>Complete pre-trip and post-trip inspections
    <D>Keep accurate electronic logs

    MUST HAVE
    <E>Valid Class A CDL
    <E>At least 22 years old
    <E>Pass a DOT physical and drug screen
    <S>12 months of verifiable tractor-trailer experience
    <S>Skill at backing into tight docks

    WE OFFER
    <O>Late model Freightliners
    <O>Medical, dental and vision after 30 days
- title: Customer Success Manager
  source: |
    Customer Success Manager (m/f/d)
    <O>Munich or Vienna, hybrid

    Your mission
    <D>You own a book of 45 mid-sized manufacturers from onboarding to renewal
    <D>You run quarterly business reviews and spot churn early
    <D>You bring customer feedback to our product team

    Your profile
    <S>You have 3+ years in customer success or account management in B2B SaaS
    <S>You negotiate calmly and present well to executives
    <E>You have completed a university degree in business or engineering
    <E>You are willing to travel up to 25% of the time

    Why us?
    <O>You get 30 days of vacation and a learning budget of 1,500 euros
    <O>You work with colleagues from 22 nations
    <O>Dog-friendly office by the Isar
- title: Commercial Counsel
  source: |
    Commercial Counsel
    <O>Legal · Singapore · Full-time

    The team
    <O>Our six lawyers support a payments business in eleven markets.

    The work
    • <D>Draft and negotiate merchant and bank partnership agreements
    • <D>Advise product teams on data protection
    • <D>Build templates so that sales can close routine deals alone

    The person
    • <E>Admitted to practise in Singapore or another common law jurisdiction
    • <S>4 to 7 years of post-qualification experience in technology transactions
    • <S>Plain, brief drafting
    • <S>Commercial judgement under time pressure

    <O>By applying you agree to our candidate privacy notice. <O>We do not accept unsolicited resumes from agencies.
- refused: recipe
  source: |
    My grandmother's plum cake is the first thing I bake each autumn. Cream the butter and sugar, beat in two eggs, and fold in the flour. Spread the batter in a tin and press halved plums on top. Bake for an hour at 180 degrees. It keeps for three days, though it never has to.
- refused: invoice
  source: |
    Receipt from Dunn Plumbing & Heating
    Date of service: 4 March
    Work performed: replaced water heater, tested pressure relief valve, removed old unit
    Parts $912.00
    Labor $380.00
    Paid by Visa ending 4421. Thank you for your business!
- refused: news
  source: |
    Council approves new bridge
    The city council voted 7 to 2 on Tuesday to replace the Mill Street bridge, which has been closed since last spring. Construction is expected to employ 200 workers and take two years. Residents said that detours had hurt local shops. The mayor called the vote overdue.
- refused: rental listing
  source: |
    Two-bedroom flat to let, Didsbury
    Bright first-floor flat with a new kitchen and off-street parking. £1,150 a month, available from 1 August.
    Applicants must provide two references and proof of income. No smokers. Call the office to arrange a viewing.
