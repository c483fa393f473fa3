# Model-written. Items are separated by semicolons. X stands for a generated proper name.
- titles: Software Engineer; Software Developer; Backend Engineer; Full-Stack Developer; Front End Developer; iOS Developer; Android Engineer; Site Reliability Engineer; DevOps Engineer; QA Analyst; Engineering Manager; Tech Lead; Member of Technical Staff; SDE; SWE Intern; Web Developer; Solutions Architect; Programmer Analyst; CTO; Scrum Master; Game Programmer; Developer Advocate; Software Development Engineer in Test; Open Source Maintainer
  employers: X; X; X Labs; X Software; X Systems; X Technologies; X Digital; X AI; X Cloud; X Games; X Interactive; X Networks; X Web Services; X Infotech; X.io; X.com; X Apps; X Studios
  teams: Payments; Platform; Core Infrastructure; Search Quality; Developer Tools; Growth; Mobile; Identity; Ads Ranking; Cloud Storage; Backend; Trust & Safety
  skills: Python; Java; C++; C#; Go; Rust; TypeScript; JavaScript; React; Node.js; .NET; SQL; Kubernetes; Docker; AWS (EC2, Lambda); CI/CD; Git; Linux; GraphQL; Spring Boot; HTML/CSS; Terraform; Redis; Kafka; distributed systems; unit testing; REST APIs; Agile; Vue.js; Ruby on Rails; MongoDB; LaTeX
  objects: the deployment pipeline; a real-time notification service; the public API; a design system; database migrations; an internal dashboard; the search index; flaky integration tests; a mobile checkout flow; legacy services
- titles: Data Scientist; Data Analyst; Machine Learning Engineer; Data Engineer; BI Developer; Research Scientist; Applied Scientist; Statistician; Quantitative Analyst; Analytics Manager; Research Intern; Actuarial Analyst; Economist
  employers: X; X Analytics; X Research; X Data; X Insights; X Brain; X Intelligence; X Robotics; X Insurance; X Markets
  teams: Forecasting; Risk Models; Computer Vision; Natural Language Processing; Customer Insights; Pricing; Supply Planning; Experimentation
  skills: R; Python; PyTorch; TensorFlow; scikit-learn; Tableau; Power BI; Spark; A/B testing; SAS; Stata; pandas; Deep Learning; time series; dbt; Snowflake; MATLAB; CUDA
  objects: a churn model; weekly revenue forecasts; the data warehouse; a recommendation engine; fraud alerts; survey weights; an image classifier
- titles: Registered Nurse; Staff Nurse; Charge Nurse; RN; Nurse Practitioner; Certified Nursing Assistant; Licensed Practical Nurse; Licensed Vocational Nurse; Advanced Clinical Practitioner; Midwife; Ward Sister; Healthcare Assistant; Medical Assistant; Phlebotomist; Paramedic; EMT-Basic; Resident Physician; Foundation Doctor; Pharmacy Technician; Physical Therapist; Dental Hygienist; Practice Manager; Caregiver; Home Health Aide; Radiographer; Medical Scribe; Student Nurse
  employers: X Hospital; X Medical Center; St. X's Hospital; X NHS Foundation Trust; X Health; X Clinic; X Family Practice; X Dental; X Care Home; X Hospice; X Pharmacy; X Children's Hospital; X Health System; X Ambulance Service; X Senior Living; X Diagnostics; United X Care
  teams: ICU; Emergency Department; Med-Surg; Labor & Delivery; Cardiac Step-Down Unit; Oncology; Pediatrics; Outpatient Surgery; Night Shift
  skills: Triage; Wound care; IV therapy; Epic; Cerner; BLS; ACLS; patient education; Medication administration; HIPAA; care planning; Venipuncture; infection control; Telemetry
  objects: care plans; discharge teaching; medication rounds; a falls prevention programme; patient records; vital signs; the vaccination clinic
- titles: Teacher; 4th Grade Teacher; Math Teacher; Teacher of English; Head of Science; Substitute Teacher; Teaching Assistant; Student Teacher; Tutor; School Counselor; Assistant Principal; ESL Instructor; Librarian; Paraeducator; Nursery Practitioner; Camp Counselor; Curriculum Lead; Swim Coach; Nanny; Year Leader
  employers: X Elementary School; X High School; X Academy; X Unified School District; X Primary School; X Public Schools; X County School District; X Tutoring; X Public Library; X Montessori; Camp X; X Learning Centre; The X School
  teams: Special Education; Key Stage 2; Grades 6-8; Mathematics Department; After-School Program; Early Years
  skills: Lesson planning; classroom management; Google Classroom; IEPs; phonics; Differentiated instruction; Safeguarding; formative assessment; Canvas
  objects: lesson plans; a reading intervention; parent conferences; the science fair; the Year 9 scheme of work; small-group tutoring
- titles: Professor; Assistant Professor; Associate Professor of History; Lecturer; Senior Lecturer in Law; Reader; Postdoctoral Fellow; Postdoctoral Researcher; Research Assistant; Graduate Research Assistant; Undergraduate Researcher; Visiting Scholar; Research Fellow; Adjunct Instructor; Teaching Fellow; Course Convenor; Module Leader; Principal Investigator; Lab Manager; Department Chair; Grader; PhD Candidate; Field Assistant; Head TA
  employers: X University; University of X; X College; X Lab; X Laboratory; X Institute; X National Laboratory; Center for X Studies; X Observatory; X Research Group; X Institute of Technology; X Neuroscience Lab; Institute for Advanced X
  teams: Department of Physics; School of Public Health; Dept. of Computer Science; Faculty of Arts; Soft Matter Group; Division of Biology; Plant Genomics Laboratory; Center for Urban Policy
  skills: PCR; cell culture; Confocal microscopy; SPSS; grant writing; archival research; NVivo; HPLC; Mass spectrometry; Western blot; GIS; fieldwork
  objects: a longitudinal study; undergraduate seminars; two grant proposals; soil samples; a literature review; the departmental colloquium; an NSF-funded project
- titles: Accountant; Staff Accountant; Audit Senior; Financial Analyst; Controller; CFO; Bookkeeper; Payroll Specialist; Accounts Payable Clerk; Tax Associate; Bank Teller; Loan Officer; Investment Banking Analyst; Summer Analyst; Portfolio Manager; Underwriter; Claims Adjuster; Credit Controller; Finance Business Partner; Vice President; Trader
  employers: X Bank; X Capital; X & X LLP; X Partners; X Credit Union; X Financial; X Asset Management; X Mutual; Bank of X; X & Co.; X Securities; X Holdings; X Ventures; First X Bank
  teams: FP&A; Internal Audit; Mergers & Acquisitions; Fixed Income; Corporate Tax; Treasury; Commercial Lending; Cost Control
  skills: Excel; QuickBooks; SAP; GAAP; IFRS; financial modeling; Reconciliations; Xero; Bloomberg; variance analysis; NetSuite; Payroll
  objects: the month-end close; quarterly filings; vendor invoices; a discounted cash flow model; the annual budget; audit workpapers
- titles: Account Executive; Sales Representative; Sales Director; Business Development Manager; SDR; Key Account Manager; Customer Success Manager; Marketing Manager; Head of Growth; Brand Strategist; Social Media Coordinator; SEO Specialist; Copywriter; VP of Sales; Realtor; Communications Officer; Event Planner; Fundraiser; Territory Manager; Brand Ambassador
  employers: X; X; X Media; X Agency; X Group; X Brands; X Realty; X Communications; X Marketing; X International; X Creative; X Beverages
  teams: EMEA; Enterprise; North America; Mid-Market; Paid Media; Western Region; Strategic Accounts; B2B; Asia Pacific
  skills: Salesforce; HubSpot; Negotiation; cold calling; Google Analytics; SEO; CRM; Public speaking; content strategy; Mailchimp; pipeline management
  objects: a referral campaign; enterprise accounts; the sales playbook; product launches; the monthly newsletter; partner agreements
- titles: Product Manager; Product Owner; Project Manager; Programme Manager; Business Analyst; Management Consultant; Chief of Staff; Operations Manager; Founder; Co-Founder & CEO; Cofounder; Owner; Managing Director; General Manager; Director of Operations; Associate; Consultant; Intern; Graduate Trainee; Partner; Advisor; Entrepreneur in Residence; Board Member; Contractor
  employers: X; X; X; X Consulting; X & Company; X Corp; X Enterprises; X Solutions; X Industries; X Global; X Advisory; The X Group; X Corporation; X Company
  teams: Strategy; New Products; Marketplace; Digital Transformation; Business Operations; Public Sector; Network Design; Special Projects
  skills: Jira; Roadmapping; stakeholder management; PRINCE2; Six Sigma; Scrum; Leadership; Budgeting; OKRs; change management; Problem solving; Microsoft Office
  objects: the product roadmap; a cost reduction programme; customer interviews; a seed round; the vendor selection; a cross-functional launch
- titles: Cashier; Sales Associate; Store Manager; Shift Supervisor; Barista; Server; Waitress; Bartender; Line Cook; Sous Chef; Chef de Partie; Crew Member; Host; Housekeeper; Front Desk Agent; Concierge; Kitchen Porter; Dishwasher; Stocker; Key Holder; Baker; Flight Attendant; Hair Stylist; Lifeguard; Personal Trainer; Team Member; Front of House; Tour Guide; Butcher; Florist
  employers: X's; X Cafe; X Grill; The X Arms; X Hotel; Hotel X; X Market; X Foods; X Coffee; X Bakery; X Supermarkets; X Resort & Spa; X Outfitters; X Pizza; X Kitchen; X Airlines; X Fitness; X Salon; The X Inn; X Stores; X Bistro; X Books
  teams: Produce; Home & Garden; Banquets; Guest Services; Drive-Thru; Menswear; Pastry
  skills: Cash handling; POS systems; Customer service; food safety; Teamwork; Merchandising; inventory; Upselling; Time management; latte art; ServSafe
  objects: the cash drawer; weekly rotas; seasonal menus; window displays; guest complaints; stock counts; closing duties
- titles: Electrician; Apprentice Plumber; Journeyman Carpenter; Welder; HVAC Technician; Auto Mechanic; Field Service Technician; Site Manager; Foreman; General Labourer; CNC Machinist; Machine Operator; Quality Inspector; Assembler; Maintenance Technician; Roofer; Landscaper; Farm Hand; Painter and Decorator; Pipefitter; Production Supervisor; Janitor; Deckhand; Lineman
  employers: X Construction; X & Sons; X Electric; X Plumbing & Heating; X Motors; X Manufacturing; X Steel; X Builders; X Auto Repair; X Farms; X Plastics; X Works; X Contracting; X Brothers; X Paper Mill; X Homes; X Tire & Auto; X Fabrics
  teams: Commercial Projects; Second Shift; Plant 2; Final Assembly; Service Department; Paint Shop
  skills: Blueprint reading; MIG/TIG welding; OSHA 30; forklift; Preventive maintenance; PLC; hand tools; Fault finding; Lean; 5S; conduit bending
  objects: switchgear; boiler installations; safety inspections; hydraulic presses; work orders; a 60-unit housing site
- titles: Mechanical Engineer; Civil Engineer; Electrical Engineer; Process Engineer; Design Engineer; Structural Engineer; Engineering Co-op; Test Engineer; Architect; Land Surveyor; Geologist; Environmental Scientist; Chemist; Hardware Engineer; CAD Technician; Hydrologist; Wildlife Biologist; Park Ranger; Graduate Engineer
  employers: X Engineering; X Aerospace; X Energy; X Associates; X Power; X Chemicals; X Automotive; X Semiconductor; X Water; X Pharmaceuticals; X Architects; X Mining; X Instruments; X Dynamics; X Geological Survey
  teams: Powertrain; Bridges; R&D; Flight Test Group; Water Resources; Advanced Materials; Southern Division; Thermal Systems Team; Reliability Testing Center
  skills: SolidWorks; AutoCAD; ANSYS; Revit; GD&T; FEA; LabVIEW; root cause analysis; ArcGIS; Simulink; PCB design; Verilog
  objects: a test rig; load calculations; a heat exchanger; permit drawings; prototype housings; groundwater models
- titles: Warehouse Associate; Forklift Operator; Delivery Driver; Truck Driver; HGV Driver; Dispatcher; Logistics Coordinator; Supply Chain Analyst; Buyer; Picker/Packer; Import Clerk; Fleet Manager; Courier; Inventory Controller; Shipping and Receiving Clerk; Bus Operator; Pilot
  employers: X Logistics; X Freight; X Express; X Distribution; X Transport; X Shipping; X Supply; X Trucking; X Railways; X Wholesale
  teams: Inbound; Last Mile; Procurement; Cold Chain; Demand Planning; Returns
  skills: WMS; RF scanners; CDL Class A; route planning; Cycle counting; Incoterms; DOT compliance; purchasing
  objects: inbound shipments; delivery routes; customs declarations; the loading dock; supplier contracts
- titles: Administrative Assistant; Office Manager; Receptionist; Executive Assistant; HR Generalist; Recruiter; Paralegal; Attorney; Solicitor; Law Clerk; Customer Service Representative; Call Centre Agent; Data Entry Clerk; IT Support Specialist; Systems Administrator; Help Desk Analyst; Security Analyst; Policy Advisor; Caseworker; Social Worker; Police Officer; Firefighter; Squad Leader; Petty Officer; Translator; Security Guard; Legislative Aide
  employers: X & X; Law Offices of X X; City of X; X County; X Borough Council; Department of X; Ministry of X; X Staffing; X Telecom; X Services; X Police Department; X, X & X; Office of Senator X; X Housing Authority; X Legal Aid
  teams: Human Resources; Litigation; Talent Acquisition; Tier 2; Child and Family Services; Office of the Director; 2nd Battalion
  skills: Scheduling; Microsoft Word; Outlook; Workday; legal research; Westlaw; Active Directory; Zendesk; minute taking; Communication; conflict resolution; Attention to detail
  objects: onboarding; case files; the executive calendar; support tickets; discovery requests; a benefits review
- titles: Graphic Designer; UX Designer; Product Designer; Art Director; Illustrator; Photographer; Video Editor; Journalist; Staff Writer; Editor-in-Chief; Producer; Animator; Sound Engineer; Stage Manager; Curator; Freelance Writer; Content Creator; Actor; Musician; Technical Writer
  employers: X; X Studio; The X Times; X Magazine; X Press; X Pictures; X Theatre; X Museum of Art; X Records; Radio X; X Design; The Daily X; Studio X
  teams: Brand; Features Desk; Post-Production; Digital; Exhibitions; Design Systems
  skills: Figma; Adobe Photoshop; Illustrator; InDesign; Premiere Pro; typography; User research; Wireframing; copy editing; Blender; storytelling
  objects: a brand identity; feature stories; usability tests; a short documentary; the spring exhibition; print layouts
- titles: Attorney; Associate; Solicitor; Trainee Solicitor; Legal Counsel; Law Clerk; Legal Secretary; Public Defender; Compliance Officer; Policy Adviser; Legislative Aide; Caseworker; Social Worker; Probation Officer; Town Planner; Customs Officer; Desk Officer; Programme Officer; Country Director
  employers: X & X LLP; X, X & X; Law Offices of X X; X Chambers; X County Court; Office of the Attorney General; Ministry of Justice; X Borough Council; City of X; State of X; X Department of Human Services; Embassy of X; X Housing Authority; X Relief; Centre for X Studies; X Development Agency
  teams: Litigation; Corporate; Family Law; Child Protection; Public Affairs; Immigration; Procurement; Emergency Response
  skills: Legal research; Westlaw; contract drafting; Case management; Advocacy; policy analysis; Safeguarding; mediation
  objects: commercial leases; appeal briefs; a caseload of N families; ministerial briefings; grant agreements; public consultations
- titles: Police Officer; Detective Sergeant; Firefighter; Paramedic; Security Guard; Platoon Leader; Squad Leader; Infantryman; Petty Officer; Logistics Officer; Captain; Deck Officer; Able Seaman; Cabin Crew; Flight Attendant; Aircraft Mechanic; Train Conductor; Park Ranger; Correctional Officer
  employers: X Police Department; X Constabulary; X Fire and Rescue Service; X Ambulance Service; X National Guard; X Air Force; X Coast Guard; X Airways; X Air; X Shipping Lines; X Marine; Port of X; X Railways; X Security Services; X National Park
  teams: Patrol; Special Operations; Search and Rescue; Line Maintenance; Training Wing; Long Haul
  skills: First aid; Incident command; Navigation; Radio procedure; Risk assessment; de-escalation; Report writing
  objects: emergency calls; a section of N people; safety drills; cargo operations; equipment worth $NM; night patrols
- titles: Farm Manager; Herdsman; Ranch Hand; Gardener; Arborist; Forester; Fisheries Observer; Veterinary Nurse; Geologist; Mine Surveyor; Driller; Lab Technician; Chemist; Microbiologist; Ecologist; Pharmacist; Dietitian; Radiographer; Optometrist; Speech Therapist; Dentist; Surgeon; House Officer; Registrar
  employers: X Farms; X Estate; X Nurseries; X Seeds; X Mining; X Resources; X Petroleum; X Pharma; X Laboratories; X Botanic Garden; X Zoo; X Animal Hospital; X Teaching Hospital; Clinique X; Hospital de X; Institut X; X Institute for Marine Research; X Geological Survey
  teams: Quality Control; Exploration; Crop Protection; Oncology; General Surgery; Field Operations
  skills: HPLC; PCR; Soil sampling; ArcGIS; Animal handling; GMP; Dispensing; Core logging
  objects: field trials; a herd of N cattle; water samples; outpatient clinics; drilling programmes; stability studies
- titles: Actor; Stage Manager; Violinist; Choir Director; Dancer; Sound Engineer; Camera Operator; Curator; Archivist; Librarian; Interpreter; Correspondent; Presenter; Personal Trainer; Head Coach; Hair Stylist; Florist; Tailor; Tour Leader; Concierge; Pastor; Nanny; Real Estate Agent; Pastry Chef; Maître d'Hôtel
  employers: X Theatre; The X Playhouse; X Philharmonic; Opera X; X Pictures; Radio X; The X Herald; X Daily News; Museum of X; X Public Library; X Athletic Club; FC X; Salon X; Atelier X; Casa X; Le X; The X Arms; Grand Hotel X; X Resort & Spa; First Baptist Church of X; X Realty; Private family
  teams: Touring; Special Collections; Features; Youth Academy; Events; Front of House
  skills: Sight reading; Pro Tools; Cataloguing; Public speaking; Nutrition; Colouring; Subtitling
  objects: a season of N performances; exhibitions; weekly broadcasts; private clients; rehearsals; weddings and banquets
- titles: Volunteer; President; Treasurer; Secretary; Vice President of Outreach; Captain; Mentor; Resident Assistant; Peer Advisor; Orientation Leader; Member; Trustee; Organizer; Chair; Student Representative; Youth Leader; Volunteer Coordinator; Scout Leader; Social Chair; Events Officer; Dog Walker; Crisis Line Listener
  employers: X Food Bank; X Society; X Club; X Student Union; Friends of X; X Animal Shelter; X Foundation; X Community Church; X Debate Team; Women in X; X Students Association; X Rowing Club; Habitat for X; X Youth Soccer; Alpha Phi X; X Without Borders; X Robotics Team
  teams: Fundraising Committee; Outreach; Campus Chapter; Executive Board; Weekend Programme
  skills: Fundraising; First aid; Event planning; Mentoring; Organisation; community outreach
  objects: a charity run; weekly meetings; the club budget; food parcels; a mentoring scheme; the annual hackathon
