# Model-written. `qualifiers` may precede one of `nouns`; `phrases` stand alone.
summary:
  qualifiers: Professional; Career; Personal; Executive; Research; Candidate
  nouns: Summary; Profile; Objective; Statement; Overview
  phrases: About Me; About; Bio; Introduction; Summary of Qualifications; Who I Am; Hello; My Philosophy; In Brief; At a Glance; Mission; Goal; Job Applied For
work:
  qualifiers: Work; Professional; Relevant; Related; Selected; Other; Additional; Recent; Previous; Earlier; Clinical; Teaching; Research; Industry; Volunteer; Leadership; Military; Internship; Freelance; Academic; Legal; Sales; Technical; Community; International; Extracurricular; Field; Consulting; Entrepreneurial; Management
  nouns: Experience; Experience; Experience; Experience; Experiences; History; Employment; Positions; Appointments; Background; Roles
  phrases: Employment History; Career History; Career; Work; Internships; Positions Held; Research; Teaching; Leadership; Volunteering; Volunteer Work; Leadership & Activities; Activities; Campus Involvement; Community Service; Service; Military Service; Clinical Rotations; Placements; Where I've Worked; Jobs; Employment Record; Positions of Responsibility; Extracurricular Activities; Outreach; Engagements; Career Path; My Journey; Early Career; Practicum; Student Organizations; Apprenticeships; Ventures; Involvement; Work & Leadership; Civic Engagement; Summer Jobs; Career Summary; Organizational Experience; Professional Career; Work Life; Track Record; What I've Done; Roles Held; Posts; Assignments; Service Record; Practice; Previous Employers; Present Employment; Current Role; Professional Journey; Paid Work; Unpaid Work; Board Positions; Industrial Training; Residencies; Productions; Contracts; Career to Date; Occupational Record; Employment Particulars; In the Field; Helping Out
education:
  qualifiers: Academic; Educational; Higher; Formal; Professional
  nouns: Education; Education; Education; Qualifications; Background; Training; Credentials
  phrases: Education; Education; Education; Education; Education and Training; Education & Certifications; Academics; Degrees; Schooling; Studies; Academic History; Academic Record; Education Details; Where I Studied; Education & Honors; Learning; Schools; Scholastics; Schools Attended; Institutions Attended; Educational Institutions; Colleges; University; Academic Profile; Educational Record; School and University; Formation; Diplomas and Degrees; Study; Alma Mater; Academic Attainments; Qualifications with Dates; Training and Study; Vocational Training
projects:
  qualifiers: Personal; Selected; Side; Academic; Technical; Key; Notable; Research; Course; Open Source; Design; Recent
  nouns: Projects; Projects; Projects; Project Work; Project Experience
  phrases: Portfolio; Open Source; Selected Work; Case Studies; Things I've Built; Software; Hackathons; Capstone; Contributions; Creations; Projects Undertaken
skills:
  qualifiers: Technical; Key; Core; Top; Computer; Professional; Soft; Personal; Clinical; Digital; Laboratory; IT; Additional; Job-related; Relevant
  nouns: Skills; Skills; Skills; Skills; Competencies; Expertise; Strengths; Proficiencies; Abilities
  phrases: Technologies; Tools; Tech Stack; Areas of Expertise; Skills & Interests; Skills and Tools; Programming Languages; Toolbox; Skill Set; Specialties; What I Know; Software; Knowledge; Skills Summary; Techniques; Equipment; Programming; Frameworks
achievements:
  qualifiers: Selected; Key; Professional; Academic; Notable; Recent
  nouns: Awards; Honors; Achievements; Accomplishments; Certifications; Certificates
  phrases: Honors & Awards; Awards and Honours; Licenses & Certifications; Patents; Grants; Scholarships; Fellowships; Recognition; Licensure; Training; Courses; Professional Development; Proudest Moments; Distinctions; Funding; Prizes; Career Highlights; Tickets and Licences; Competitions; Workshops Attended; Short Courses; Continuing Education; Further Training; Medals; Commendations; Cards and Permits; Research Support; Accreditations; Clearances; Conferences
publications:
  qualifiers: Selected; Invited; Recent; Conference; Peer-Reviewed; Journal; Research
  nouns: Publications; Publications; Publications; Talks; Presentations; Papers; Articles
  phrases: Books; Posters; Press; Exhibitions; Preprints; Working Papers; Patents; Writing; Publications & Talks; Work in Progress
courses:
  qualifiers: Graduate; Relevant; Undergraduate; Selected
  nouns: Coursework; Modules; Classes
  phrases: Courses Taught; Teaching; Subjects
languages:
  qualifiers: Spoken; Foreign; Other
  nouns: Languages
  phrases: Language Skills; Language Proficiency; Languages
interests:
  qualifiers: Personal; Other; Research; Outside
  nouns: Interests; Hobbies; Passions
  phrases: Hobbies & Interests; Beyond Work; Free Time; Miscellaneous; Fun Facts; Relevant Coursework; Coursework; Activities; A Typical Day; Extras
references:
  qualifiers: Professional; Academic; Character
  nouns: References; Referees
  phrases: Testimonials; Recommendations
memberships:
  qualifiers: Professional; Academic
  nouns: Memberships; Affiliations; Associations
  phrases: Societies; Reviewing; Committees; Professional Service; Students Supervised; Mentees; Advising; Peer Review; Collaborators; Professional Bodies; Theses Directed
personal:
  qualifiers: Personal; Additional; Other; Further
  nouns: Details; Information; Data
  phrases: Declaration; Availability; Work Authorization; Driving Licence; Additional; Notes; Bio Data; Particulars; Personal Profile; Passport Details
contact:
  qualifiers: Contact; Personal
  nouns: Details; Information; Info
  phrases: Contact; Contact; Contact Me; Links; Profiles; Get in Touch; Social; Find Me Online; Address
