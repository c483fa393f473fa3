# Model-written parts of job descriptions, one a line. {t} is a title, {s} a skill, {o} an object of work,
# {v} a verb, {g} a gerund, {n} a noun,
# {d} a subject of study, X a proper name and N a number.
headings:
  duty: Responsibilities; Key Responsibilities; Duties; What you'll do; What You Will Be Doing; The role; Essential Functions; Day to day; Your impact; Main duties; Objectives; In this role you will; Accountabilities; Your mission; A typical week; Major Duties; Tasks; Your responsibilities; What the job involves; Role and duties; Typical duties; Examples of work; You will; What you'll own; A day in the life; Scope of work; Key tasks; Job duties; Expected outcomes; In your first six months; Core activities
  skill: Requirements; Qualifications; What we're looking for; About you; Who you are; Skills and Experience; Minimum Qualifications; Preferred Qualifications; Nice to have; Must have; Person Specification; What you'll bring; Essential; Desirable; Bonus points; Knowledge, Skills and Abilities; You have; Specialized Experience; Your profile; The ideal candidate; You might be a fit if you; Basic qualifications; What you need; We'd like you to; Selection criteria; Competencies; Candidate profile; Education and Experience; You bring; Required; It helps if you; Experience; Key skills; To be successful you will; Who should apply
  eligibility: Eligibility; Conditions of Employment; Basic Requirements; Education; Licenses; Physical Requirements; Working Conditions; Other Requirements; Schedule; Physical demands; Special requirements; Hours; Work environment; Certificates and Licenses; Pre-employment checks; Shift; Work authorization
  benefit: Benefits; Perks; What we offer; Compensation; Why join us?; Perks and Benefits; Pay; What's in it for you; Rewards; Life at X; We offer; In return; What you get; Why work here; Salary and benefits; The package; Our offer
  company: About Us; About X; Who we are; Our Mission; The Team; Company Description; Summary; Overview; Job Description; Position Summary; About the role; Background; The organisation; Our story; Context; Job overview; The opportunity
  process: How to Apply; Interview Process; Equal Opportunity; Next steps; Additional Information; Required Documents; How You Will Be Evaluated; Diversity and Inclusion; Privacy Notice; Selection process; Our hiring process; To apply; Contact; What happens next; Please note
verbs: Lead; Own; Build; Manage; Design; Develop; Maintain; Coordinate; Prepare; Review; Improve; Support; Plan; Oversee; Deliver; Monitor; Evaluate; Conduct; Organize; Document; Report on; Advise on; Contribute to; Assist with; Analyze; Implement; Identify; Direct; Handle; Track; Perform; Provide; Troubleshoot; Repair; Install; Operate; Inspect; Clean; Load; Answer; Assess; Treat; Teach; Train; Coach; Hire; Supervise; Schedule; Write; Edit; Draft; Negotiate; Sell; Grow; Drive; Launch; Run; Set up; Test; Investigate; Resolve; Process; Reconcile; Audit; Order; Record; Update; Present; Research; Define; Shape; Scale; Automate; Create; Produce; Promote; Administer; Arrange; Check; Collect; Measure; Respond to; Look after; Take charge of; Liaise on; Talk through; Triage; Escalate; Assemble; Forecast; Facilitate; Establish; Execute; Recommend; Approve; Enforce; Find; Keep track of; Help with
title_sentences: |
  Friendly local business in X is hiring a {t} to join our team.
  An opportunity has arisen for a {t} at X.
  Applications are invited for the post of {t}.
  X invites applications for the position of {t}
  We are looking for a {t}.
  X has an opening for a {t} in our X office.
  Our client, a large employer in X, requires a {t}.
  Come and be our next {t}.
  Established firm seeks {t} for immediate start.
  X is searching for a talented {t} to help us grow.
  We are hiring a {t} for our new site.
  X is looking for a {t} to join our growing team.
  We're seeking an experienced {t} in X.
  X is currently recruiting for a full time {t}.
  Join us as a {t}!
  We need a {t} who can start soon.
duty: |
  {v} a $NM {n} {n}
  {v} a budget of £N,000 and {o}
  {v} a team of N
  {v} {n} {n} from $Nk to $Nk a year
  {v} {n} {n} under X N
  {v} N {n}s a day for X
  Own {o}
  Own the {n} {n} for N accounts
  {n} {v} {o}
  You will {v} {n}s by {n}, {n} and {n} for our {n} {n}
  {v} {o}
  {v} {o} for N {n}s
  {v} {n} {n}s and {n}s
  {v} and {v} {o}
  {v}, {v} and {v} {o}
  {v} the {n} from N to N
  {v} {o} in {s}
  {v} {o} across N sites
  {v}s {n}, {n} and {n} {n}s
  {v}s and {v}s {o}
  {v}s {o} as required
  To {v} {o}
  To {v} and {v} {o} in line with policy
  {g} {o}
  {g} and {g} {o}
  {g} of {o} on a daily basis
  Responsible for {g} {o}
  Accountable for {o}
  You {v} {o} and {v} {o}
  You will also {v} {o}
  You'll be {g} {o}
  Most days you will {v} {o}
  Working with the manager, you will {v} {o}
  They will {v} {o} and {v} {o}
  The post holder will be expected to {v} {o}
  The role involves {g} {o} and {g} {o}
  Your job is to {v} {o}
  {o} will be yours to run
  {o} and {o} also fall to you
  This person will {v} {o}
  Help us {v} {o}
  Be the first point of contact for {n} questions
  Meet with {n}s to discuss progress
  Speak to customers about their {n}
  Act as a deputy for the {t}
  Take part in {n} reviews
  Make sure that the {n} is safe and tidy
  Use {s} to {v} {o}
  Partner with {n} teams on {o}
  Carry out {n} checks
  {v} {o}
  {v} {o} and {o}
  {v} {o} using {s}
  {v} {o} in collaboration with other teams
  {v} {o}, making sure that deadlines and quality standards are met
  {v}s {o} and recommends improvements to senior management
  {v}s {o} to ensure that customers are satisfied
  {v}s relationships with partners and stakeholders across the organization
  You will {v} {o}
  You'll {v} {o} and help shape how we work
  As a {t}, you will {v} {o} and {o}
  The {t} is responsible for {o} and {o}
  The incumbent will {v} {o} for the district
  Duties include {o}, {o} and preparing written reports
  The successful candidate will {v} {o}
  The selectee serves as the technical expert on {o}
  In this position you will be responsible for {o}
  Work closely with colleagues to {v} {o}
  Mentor junior staff and share best practice
  Respond to customer enquiries by phone and email
  Serve as the main point of contact for {o}
  Ensure compliance with policies and regulations
  Keep accurate records of {o}
  Participate in planning meetings and communicate progress to leadership
  Greet guests and keep the work area clean
  Translate user needs into clear priorities
  Ensures that projects are delivered on time and within budget
  Represents the agency at meetings with outside groups
  Managing {o} from start to finish
  Collaborating with specialists to solve complex problems
  Provide direct care and guidance to clients and their families
  Write clear, well-tested and maintainable work
  Practice and champion {s} within the team
  Develops a thorough understanding of our products and market
  Identifies opportunities for growth and follows up with prospects
  Plan or direct the development of {o}
skill: |
  {n} {n} {n}
  {s} and {n} {n}
  Solid grounding in {s}
  Good command of {s}
  Sound judgement and tact
  Advanced {s}
  Exposure to {s} would be an advantage
  {s} would be useful
  Some {s} will help
  {s} is highly desirable
  A talent for {s}
  An aptitude for {n} work
  An eye for {n}
  Have N+ years of {g} {o}
  Have worked with {s} in production
  Know your way around {s}
  Are comfortable with {s}
  Can explain {s} simply
  Write clearly and speak well
  Think in {n}s and care about quality
  Enjoy {g} {o}
  Are good at {s} and can pick up {s}
  You will need thorough knowledge of {s}
  You will have experience of {g} {o}
  You will bring strong {s} and a history of {g} {o}
  To do well you need to be skilled at {s}
  You are confident in {s}
  You're at home with {s} and {s}
  You communicate well and stay organised
  You understand {s}
  We'd like you to have spent N years in {s}
  We are looking for someone with a flair for {s}
  Ideally you have used {s}
  Minimum N years of relevant experience in {s}
  One year of {s} in a similar setting
  N years in {s}
  N months of {n} experience
  Prior {n} experience preferred
  Evidence of successful {n} work
  A portfolio that shows {s}
  Should have good knowledge of {s}
  Must be proficient in {s}
  Must have strong {s} skills
  Empathy, resilience and good humour
  Attention to detail
  Leadership and time management
  Calm in a crisis
  A team player with a positive attitude
  Capable of {g} {o}
  Competent in {s}
  Awareness of {s}
  Expert knowledge of {s}
  Skilled at {g} {o}
  Ability to {v} {n}s accurately
  Good numeracy and computer skills
  {s}
  {s}, {s} and {s}
  N+ years of {s} and {s}
  N+ years of experience with {s}
  At least N years of {s} experience
  N-N years' experience as a {t} or in a similar role
  Experience with {s} or {s}
  Experience managing {o}
  Experience in {s} is a plus
  Experience applying {s} to {o}
  Experience developing {o} and presenting findings to stakeholders
  Hands-on experience of {o}
  Previous work in {s}
  Strong {s} skills
  Excellent written and verbal communication skills
  Strong analytical and problem-solving abilities
  Proficiency in {s}
  Working knowledge of {s}
  Knowledge of the principles and practices of {s}
  Deep understanding of {s} and {s}
  Familiarity with {s} preferred
  Ability to {v} {o}
  Ability to work independently and as part of a team
  Able to explain complex ideas to a non-technical audience
  Skill in {s}
  A track record of improving {o}
  Proven success with {o}
  Demonstrated expertise in {s}
  Comfortable with ambiguity and changing priorities
  A keen eye for detail
  Self-motivated, organised and curious
  You must have experience with {s}
  You should have a solid background in {s}
  You know {s} inside out
  You have led {o} before
  The ideal candidate has worked with {s} and {s}
  Candidates should be skilled in {s}
  Specialized experience includes planning {o} and evaluating {o}
  Examples of such experience are analyzing {o}, and advising managers on {s}
  Passion for {s}
  Fluent in {s}
  Experience collaborating across departments to resolve difficult issues
  Experience leading {o} to meet program goals
  Experience {g} {o}, {o} and/or {o}
  Knowledge of common procedures, regulations and guidelines for {s}
  Three years of {s} experience
eligibility: |
  You will have a degree in {d}
  You will hold a doctorate in {d} or a related discipline
  You have a university degree in {d}
  Have a BS or MS in {d}
  Hold a diploma in {d}
  Postgraduate qualification in {d}
  MBA / B.Tech / M.Sc from a recognised institute
  Any graduate
  GCSE English and Maths
  Trade certificate in {d}
  Completed apprenticeship
  Registered with the X Council
  Professional registration
  Member of the X Bar
  Chartered status
  A current {n} certificate is required
  Applicants must hold a valid X licence
  {s} certification
  First aid certificate
  Food handler card
  Licensed to practise in X
  Forklift ticket
  X credential or equivalent
  Clean criminal record
  No convictions in the past N years
  Police check
  Fingerprinting and a medical exam
  Negative drug test
  Proof of vaccination
  Active Secret clearance
  Offers are conditional on references and a credit check
  Minimum age N
  Aged 21 or over
  Normal colour vision
  Willingness to work evenings and weekends
  Willing to relocate to X
  Willingness to travel
  You are prepared to be on call one week in N
  Flexible to work in rotational shifts
  Night shift
  Monday to Friday
  N hour shifts
  Weekends as needed
  Overtime is required in peak season
  Available to start immediately
  Notice period of N days or less
  Happy to work early mornings
  Frequently lifts and carries N pounds
  Requires bending, kneeling and climbing
  Must be physically fit
  Prolonged sitting at a computer
  Works outdoors in all weather
  You need to be based in X
  This role requires you to be on site N days a week
  Access to a vehicle and insurance
  Candidates need a valid work permit
  Open to X nationals only
  Visa sponsorship is not available
  EU passport holder
  Bachelor's degree in {d} or a related field
  Master's degree in {d} preferred
  BS/MS in {d} or equivalent
  A degree in {d}, or equivalent practical experience
  PhD in {d} required
  High school diploma or GED
  Graduate of an accredited program in {d}
  Completion of one full year of graduate study in {d}
  Degree that included at least N semester hours in {d}
  A combination of education and experience equivalent to a major in {d}
  An associate degree or diploma in {d}, with no additional experience
  Current state license required
  Current RN license in good standing
  Active and unrestricted registration in a State or Territory of the United States
  Valid driver's license and a clean driving record
  Must hold a current {s} certification
  CPA or equivalent professional qualification
  BLS certification within N days of hire
  Licensed as a professional engineer
  Qualified Teacher Status
  U.S. citizenship is required
  You must be a citizen or permanent resident
  Must be authorized to work in the United States
  You must have the right to work in the UK
  We are unable to sponsor visas for this role
  Must be able to obtain and maintain a security clearance
  Must pass a background check and drug screening
  Subject to an enhanced DBS check
  Must be at least 18 years old
  Able to lift up to N pounds and stand for long periods
  Available to work nights, weekends and holidays
  Willing to travel up to N% of the time
  Ability to commute to our X office three days a week
  Must live within N miles of X
  Reliable transportation
  Males must be registered with the Selective Service
  A one-year probationary period may be required
  Applicants must meet time-in-grade requirements by the closing date
  You must have one year of specialized experience equivalent to the GS-N grade level in the Federal service
  To qualify, you need 52 weeks at the next lower grade
  Up-to-date immunizations and a physical examination
benefit: |
  A company car and phone come with the role
  Accommodation and meals are provided
  You get N days of leave and a {n} allowance
  You'll receive a bonus of up to N%
  In return we pay $Nk plus benefits
  Free parking
  Free {n}
  Gym membership
  Cycle to work scheme
  Stock options
  Sign-on bonus of $N
  Weekly pay
  Paid training
  Uniform provided
  Modern equipment
  Life insurance
  Transport facility
  Our staff enjoy discounts and wellness days
  You work in a bright office with a great team
  Remote-friendly culture
  Regular social events
  Hourly rate of $N plus tips
  Retirement plan
  No weekend work!
  Competitive salary and equity
  Salary: $N,000 - $N,000 per year
  £N,000 per annum plus bonus
  Pay: $N an hour
  Health, dental and vision insurance
  401(k) with company match
  N days of paid holiday
  Generous parental leave
  Flexible working hours
  Free snacks and team lunches
  Annual budget for training, books and conferences
  Opportunities to develop your skills and grow your career
  Employee discount
  Tuition reimbursement
  We offer paid time off and a pension scheme
  You will get a new laptop and a home office allowance
  A friendly, supportive team
  Relocation expenses are not authorized
  The salary range for this position depends on experience and location
company: |
  X X supports {n} and {n} customers from N offices
  X Systems provides {n}s to businesses in N states
  X has served the community since 1975
  X helps N,000 {n}s manage their {n}
  We make {n}s that people love
  We're a small {n} company with big plans
  Our {n} team of N supports the whole business
  The department is ranked among the best in the country
  This charity works in N countries
  The site covers N acres and employs N people
  The vacancy is due to growth
  Hello!
  Sound like you?
  Revenue has tripled in two years
  Our service covers a population of N,000
  Reference N-N
  Fixed term for N months
  Job reference X-N
  X is a leading provider of services to N,000 customers worldwide
  Founded in 2009, we have grown to N people in N countries
  We are a family business with N years of experience in {s}
  Our mission is to make everyday life simpler
  At X, we believe that great work starts with great people
  We build products that millions of people rely on
  Our team values trust, ownership and kindness
  This position is located in the Office of X in X
  This is a full-time, permanent position
  The role reports to the Director of X
  X offers easy access to beaches, mountains and a lively cultural scene
  The area has good schools, affordable housing and mild winters
  Summer activities such as fishing and sailing are popular here
  The agency protects public lands and serves communities across the nation
  This is an exciting opportunity to make a real difference
  There are N vacancies, and more may be filled from this announcement
  The program gives the public secure access to government services
  Are you ready for your next challenge?
  The state has no income tax and a low cost of living
  The Bureau of X is the principal agency responsible for collecting and publishing national data
  X, whose mission is to advance research, employs N people
  The Secretary has authority to fill these positions under a special hiring program
  You will experience personal and professional growth in a dynamic organization
  Our clients include hospitals, schools and local government
  We are backed by leading investors and growing fast
  You would join a team of N that works across three time zones
  The office is a short walk from the station
  The city is served by an international airport and major highways
process: |
  Call X on 555-0100 for an informal chat
  Email your CV to X by Friday
  Interviews will take place on 9 May
  A take-home exercise
  A final interview with the founders
  Phone screen with a recruiter
  Shortlisted applicants will sit a test
  We process your data under our privacy policy
  Beware of recruitment scams
  Recruiters, please do not contact us
  Apply today!
  Walk in with your resume
  Not sure that you qualify?
  We are committed to safeguarding and to a diverse workforce
  Adjustments can be made for applicants with disabilities
  This description is not exhaustive and may change
  Please send your resume and cover letter to jobs@example.com
  Apply online at https://example.com/careers
  Click here to apply
  Applications close on 30 June
  You will hear from us within two weeks
  You will have a short call, followed by an interview with the team
  Only shortlisted candidates will be contacted
  X is an equal opportunity employer
  All qualified applicants will receive consideration without regard to race, religion, sex or disability
  We encourage people from all backgrounds to apply, even if you do not meet every requirement
  If you need a reasonable accommodation, let us know
  For more information contact X X at 555-010-0100
  Your resume must clearly show your relevant experience, with dates and hours worked
  Include as much detail as you can so that we can assess your application
  Incomplete applications will not be considered
  Copies of transcripts must be submitted with your application
  Foreign education must be evaluated by a recognized credentialing service
  Experience refers to paid and unpaid work, including volunteer service
  You will receive credit for all qualifying experience
  Veterans and current federal employees may apply under a separate announcement
  This announcement will close when N applications have been received
  See the qualification standards handbook for details
  Your answers to the questionnaire will be verified
  Applicants must meet the requirements described below
  The following criteria are used to determine the grade of candidates
  Specialized experience is defined as follows:
  In addition to the above, you must have:
  You must meet one of the following:
  Other duties as assigned
  No agencies, please
  Failure to submit the required documents may make you ineligible
  Applications must include a detailed description of your experience
  Credit will be given only for courses that meet these criteria
  Follow our guidance when you write your resume
  Refer to the policy manual, Appendix N
  This experience must have equipped the applicant to perform the duties of the position
  The start and end dates of each job that you held
  Education cannot be substituted for experience at this level
  Part-time work is prorated
  Volunteer work helps build competencies, knowledge and skills that translate to paid employment
metadata: |
  Salary: $N,000
  Closing date: N June
  Ref: X-N
  Contract: N months
  X, X (on-site)
  $N - $N an hour - Part-time
  X · X · Full-time
  Req N | Day | X
  University of X
  CITY OF X
  Grade N
  Hours: N a week
  X
  X Group
  Location: X
  X (hybrid)
  Full-time
  Job type: Permanent
  Department: X
  Posted N days ago
  Job ID: N
  Remote
  Department of X, X Administration
  Reports to: Head of X
other_documents:
  - headings: Ingredients; Method; Directions; Instructions; Equipment; Notes; Preparation; Steps; You will need
    titles: X Cake; Tomato Soup; Easy Banana Bread; Chicken Curry; Grandma's Apple Pie; Lemon Pasta; Chocolate Chip Cookies; Waffles
    lines: "N g plain flour; N eggs; 2 cups milk; 1 tsp salt; N tbsp olive oil; Butter; Sugar; One onion, chopped; A large bowl; 3 cloves of garlic; Preheat the oven to N degrees.; Mix the dry ingredients and stir in the milk.; Bake for N minutes until golden.; Whisk, then fry in a hot pan.; Simmer gently and season to taste.; Serve warm with cream.; Serves N; Prep time: N minutes; Leave to cool before slicing.; Prepare the sauce and set it aside."
  - headings: Bill To; Items; Payment Terms; Description; Summary; Ship To; Notes; Bank Details
    titles: Invoice; INVOICE #N; Receipt; Tax Invoice; Purchase Order; Statement of Account; Quote N
    lines: "Invoice number: N; Date: 12/03/2024; Due date: 30 April 2024; X Ltd; N X Street; Consulting services\tN hours\t$N.00; Web design\t1\t$N.00; Qty\tUnit price\tAmount; Subtotal: $N.00; VAT (20%): £N; Total due: $N.50; Payment is due within 30 days.; Thank you for your business!; Account number N; Please pay by bank transfer.; Late payments incur a fee of N%.; N x Widget, $N each"
  - headings: Introduction; Abstract; Results; Agenda; Action items; Terms; Chapter N; Installation; System Requirements; Steps; Background; Conclusion; Day N
    titles: Meeting Minutes; Lease Agreement; X Wins Final; User Manual; A History of X; Shopping List; Travel Itinerary; Dear X,; Terms of Service; Weekly Newsletter
    lines: "It was raining when she left the house.; The tenant shall pay rent on the first day of each month.; Press the power button for three seconds.; The council voted on Tuesday to close the bridge.; We measured the effect in N samples and found no difference.; X said that the result was a surprise.; Flight to X departs at 9:40.; The meeting was called to order at 7 pm.; Either party may terminate this agreement with notice.; I hope you are well and the children are enjoying school.; Run the installer and restart your computer.; Plug in the cable and wait for the beep.; Open the settings and select a network.; A screwdriver and N screws; A laptop with a USB port; Milk, bread, apples; The river rises in the hills north of X.; Lorem ipsum dolor sit amet, consectetur adipiscing elit.; Shares fell N% after the announcement.; Once upon a time there lived an old king.; Kind regards; The quick brown fox jumps over the lazy dog."
  - headings: "Dear Hiring Manager,; Dear Mr X,; To whom it may concern,; Re: Application; Hi X,"
    titles: "Cover Letter; X X; Letter of Recommendation; Personal Statement; Dear Sir or Madam,"
    lines: "I am writing to apply for the role of Analyst at X.; I saw your advertisement for a Sales Manager.; I have N years of experience in customer service.; In my current job I manage a team of N.; My skills in planning would suit this position.; I hold a degree in Economics.; Please find my resume attached.; I look forward to hearing from you.; Thank you for considering my application.; I would be glad to attend an interview.; She worked for me for N years and I recommend her highly.; I am excited by your mission.; Yours faithfully,; Sincerely,; X X"
