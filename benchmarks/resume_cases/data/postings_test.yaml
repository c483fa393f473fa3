# Invented postings, model-written and model-labelled one by one, apart from the generator in training/resume.
# This set is held out: to study its errors, move it to postings_development.yaml and write a new one.
- title: Veterinary Nurse
  source: |
    Veterinary Nurse
    <O>Oakfield Vets is an independent practice with two branches in Shropshire.

    The job
    - <D>Monitor anaesthesia during routine and emergency surgery
    - <D>Run weight and dental clinics
    - <D>Coach our two student nurses

    About you
    - <E>Registered with the RCVS
    - <S>Calm handling of nervous animals
    - <S>Experience with dental radiography
    - <E>Able to work one Saturday in four

    In return
    - <O>£29,000 to £33,000 and paid professional fees
- title: Senior Data Engineer
  source: |
    Senior Data Engineer (Remote, US)

    <O>Fernway moves freight for 4,000 shippers.

    What you'll do
    • <D>Design streaming pipelines for shipment events
    • <D>Partner with finance on revenue reporting

    What you bring
    • <S>5+ years with Python and SQL
    • <S>Hands-on knowledge of Kafka or Kinesis
    • <E>Authorization to work in the United States

    Bonus points
    • <S>dbt

    <O>The base range is $160,000 to $190,000. <O>Fernway is an equal opportunity employer.
- title: Line Cook
  source: |
    Line cook wanted

    <O>Busy neighborhood bistro, 60 seats. <D>You'll work the grill and saute stations and help with prep. <S>Need at least a year on a hot line and good knife skills. <E>Must have a food handler card. <E>Nights and weekends required. <O>$22/hr plus tips and a shift meal. <O>Stop by between 2 and 4 and ask for Gina.
- title: Planning Officer
  source: |
    Job title: Planning Officer
    Grade: 8
    Reports to: Development Manager

    Main duties
    1. <D>To assess planning applications and write recommendations.
    2. <D>To present cases to the planning committee.
    3. <D>To prepare evidence for appeals.

    Person specification
    Essential
    - <E>A degree in town planning or a related subject
    - <S>Knowledge of current planning legislation
    - <S>Ability to negotiate with developers
    - <E>A full driving licence

    <O>The closing date is 14 March.
- title: Relationship Manager
  source: |
    Relationship Manager
    Experience: 3-6 years | Location: Hyderabad

    Roles and Responsibilities
    <D>Acquire new small business customers through branch leads
    <D>Cross-sell working capital and trade products
    <D>Monitor overdue accounts

    Desired Candidate Profile
    <S>Good understanding of balance sheets
    <S>Excellent communication in Telugu and English
    <E>Graduate in any discipline
    <E>Must own a two-wheeler

    Perks and Benefits
    <O>Quarterly incentives and family medical cover
- title: Wind Turbine Technician
  source: |
    # Wind Turbine Technician

    <O>Do you want an office with a view? <O>We service 300 turbines across west Texas.

    ## A typical day
    * <D>Troubleshoot hydraulic and electrical faults
    * <D>Torque bolts and change gearbox oil
    * <D>Record work in the maintenance system

    ## Must haves
    * <S>Can read electrical schematics
    * <E>Able to climb 300 feet and lift 50 pounds
    * <E>Pass a drug screen

    ## Why us
    * <O>Company truck and 401(k) match
- title: Museum Educator
  source: |
    Museum Educator

    <O>The Harbor History Museum welcomes 90,000 visitors a year. <D>The educator leads gallery tours for school groups and develops hands-on workshops. <D>This person also recruits and trains docents.

    <S>The ideal candidate has two years of teaching experience and is an engaging public speaker. <S>Spanish is a plus. <E>A bachelor's degree and a background check are required.

    <O>Send a cover letter and resume to jobs@example.org.
- title: Customer Success Manager
  source: |
    Customer Success Manager (m/f/d)
    Munich, hybrid

    YOUR MISSION
    - <D>You onboard new clinics to our scheduling software
    - <D>You own renewals for 60 accounts

    YOUR PROFILE
    - <S>You have worked with B2B software customers for three years
    - <S>You explain technical topics simply
    - <E>You are willing to travel two days a month

    OUR OFFER
    - <O>30 days of holiday
    - <O>A learning budget of 1,500 euros
- refused: meeting minutes
  source: |
    Allotment Society, minutes of 4 May
    Present: J. Hale, P. Singh, M. Oduya
    The treasurer reported a balance of £1,240.
    Actions
    - Repair the north gate
    - Order two tonnes of compost
    The next meeting is on 1 June.
- refused: rental listing
  source: |
    Two-bedroom apartment in Logan Square
    Sunny second-floor unit with hardwood floors and a new kitchen.
    Requirements
    - Credit score of 650 or more
    - One month's deposit
    Rent is $1,850 a month, heat included. Call to book a viewing.
- refused: syllabus
  source: |
    Statistics 201: Regression
    This course covers linear and logistic models.
    Students will learn to
    - Fit and interpret a regression
    - Check a model's assumptions
    Grading: homework 40%, midterm 25%, final 35%.
