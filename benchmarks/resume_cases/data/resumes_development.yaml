# Invented resumes, model-written and model-labelled one by one, apart from the generator in training/resume.
# This set may be studied.
# `jobs` are [employer, title]; " || " separates accepted values. An HTML `source` is converted to each `format`.
- id: paralegal-md
  format: md
  jobs: [["Hartwell, Boone & Pruitt LLP", Senior Litigation Paralegal], [Legal Aid of North Carolina, Intake Specialist], [Wake County Clerk of Superior Court, Deputy Clerk]]
  schools: [Meredith College, North Carolina Central University]
  source: |
    Denise A. Whitlock
    ==================
    Raleigh, NC | dwhitlock@example.com | 919.555.0108

    Legal Experience
    ----------------

    **Hartwell, Boone & Pruitt LLP**, Raleigh, NC
    *Senior Litigation Paralegal*, September 2017 to present

    * Manage discovery in 25 active cases, the largest with 1.2 million documents.
    * Prepared exhibits for six jury trials.

    **Legal Aid of North Carolina**, Durham, NC
    *Intake Specialist*, 2014 to 2017

    * Screened 60 callers a week for eligibility.

    **Wake County Clerk of Superior Court**, Raleigh, NC
    *Deputy Clerk*, 2011 to 2014

    Credentials
    -----------

    | Year | School | Award |
    |------|--------|-------|
    | 2014 | Meredith College | Paralegal Certificate |
    | 2011 | North Carolina Central University | B.A., Political Science |

    Memberships
    -----------
    North Carolina Paralegal Association, since 2015
- id: translator-txt
  format: txt
  jobs: [[Self-employed, Japanese-English Translator], [Nintendo of Europe, Localisation Editor], [JET Programme, Assistant Language Teacher]]
  schools: [SOAS University of London, University of Leeds]
  source: |
    Imogen Tarrant MITI
    imogen@example.org

    1. Profile
    Translator of games and patents, about 500,000 words a year.

    2. Engagements
    2019-       Japanese-English Translator, Self-employed, Bristol
                Translated three role-playing games and 140 patent filings.
    2014-2019   Localisation Editor, Nintendo of Europe, Frankfurt
                Edited the English text of nine titles and kept the style guide.
    2010-2013   Assistant Language Teacher, JET Programme, Akita
                Taught in four rural junior high schools.

    3. Degrees
    2013-2014   MA Translation, SOAS University of London
    2006-2010   BA Japanese, University of Leeds

    4. Published translations
    2022        The Salt Road, by Aoi Minami. Pushkin Press.
    2020        Night Bus Stories, by Ken Oda. Strangers Press.

    5. Software
    memoQ, Trados Studio
- id: accountant-india
  format: txt
  jobs: [[Sundaram Fasteners Limited, Assistant Manager - Accounts], [K. Raghavan & Co., Audit Executive], [Varma and Varma, Article Assistant]]
  schools: [Loyola College, D.A.V. Higher Secondary School]
  source: |
    RESUME

    Meenakshi Subramanian
    No. 12, 3rd Cross Street, Adyar, Chennai - 600020
    Mobile: +91 98400 00000 | meenakshi.s@example.in

    Career Objective:
    To work in a reputed organisation where I can apply my knowledge of taxation and audit.

    Work Experience:

    Organisation : Sundaram Fasteners Limited
    Designation  : Assistant Manager - Accounts
    Duration     : July 2020 to Till Date
    Responsibilities:
    > Monthly GST returns for 7 plants.
    > Reduced month end closing from 9 days to 5 days.

    Organisation : K. Raghavan & Co.
    Designation  : Audit Executive
    Duration     : Aug 2017 to June 2020
    Responsibilities:
    > Statutory audit of 14 private limited companies.

    Organisation : Varma and Varma
    Designation  : Article Assistant
    Duration     : 2014 to 2017

    Educational Qualification:
    B.Com from Loyola College, Chennai in 2014 with 82%
    HSC from D.A.V. Higher Secondary School in 2011 with 94%

    Personal Details:
    Father's Name   : R. Subramanian
    Date of Birth   : 14-05-1993
    Languages Known : Tamil, English, Hindi

    Declaration:
    I hereby declare that the above information is true to the best of my knowledge.
    Place: Chennai
- id: hgv-driver
  format: txt
  jobs: [[Pennine Freight Ltd, HGV Class 1 Driver], [Morrisons Distribution, Shunter], [Royal Logistic Corps, Driver / Radio Operator]]
  schools: [Batley Grammar School]
  source: |
    DARREN HOLROYD
    14 Carlinghow Lane, Batley, WF17 8DW
    Mob: 07700 900412   Email: d.holroyd@example.co.uk

    ABOUT ME
    Reliable driver with a clean licence and 16 years on the road. Happy tramping or on nights.

    LICENCES HELD
    Cat C+E, Driver CPC (valid to 2028), ADR packages, Digital tacho card

    WHERE I HAVE WORKED

    March 2018 to present - Pennine Freight Ltd, Dewsbury
    HGV Class 1 Driver
    Trunking between Leeds and Felixstowe, four nights out a week. No infringements in five years.

    June 2013 to Feb 2018 - Morrisons Distribution, Wakefield
    Shunter
    Moved up to 90 trailers a shift around a 60 bay yard.

    2006 to 2013 - Royal Logistic Corps
    Driver / Radio Operator
    Two operational tours. Looked after a fleet of six DROPS vehicles.

    SCHOOLING
    2001 - 2006  Batley Grammar School, 7 GCSEs including Maths and English

    REFEREES
    Mr Alan Firth, Transport Manager, Pennine Freight Ltd, 01924 496000
    Mrs J Sykes, Shift Supervisor, Morrisons Distribution
- id: federal-hydrologist
  format: txt
  jobs: [[U.S. Geological Survey, Hydrologic Technician], [Idaho Department of Water Resources, Water Resource Agent], [AmeriCorps, Crew Leader]]
  schools: [Boise State University, College of Southern Idaho]
  source: |
    Tanner J. McAllister
    2210 N Harrison Blvd
    Boise, ID 83702 United States
    Day Phone: 208-555-0142
    Email: tmcallister@example.com

    Work Experience:
    U.S. Geological Survey
    230 Collins Road
    Boise, ID 83702 United States
    05/2019 - Present
    Salary: 61,400.00 USD Per Year
    Hours per week: 40
    Hydrologic Technician
    Duties, Accomplishments and Related Skills:
    Operate and maintain 22 streamgages in the Boise and Payette basins. Compute and publish annual discharge records.
    Supervisor: Karen Doyle (208-555-0111)
    Okay to contact this Supervisor: Yes

    Idaho Department of Water Resources
    650 Addison Ave W
    Twin Falls, ID 83301 United States
    06/2016 - 04/2019
    Hours per week: 40
    Water Resource Agent
    Duties, Accomplishments and Related Skills:
    Examined 300 water right claims in the field and wrote recommendations for the court.

    AmeriCorps
    Salmon, ID United States
    05/2015 - 10/2015
    Hours per week: 45
    Crew Leader
    Duties, Accomplishments and Related Skills:
    Led a crew of six building riparian fence.

    Education:
    Boise State University Boise, ID United States
    Bachelor's Degree 05/2016
    Major: Geosciences

    College of Southern Idaho Twin Falls, ID United States
    Associate's Degree 05/2013
- id: chef-prose
  format: txt
  jobs: [[The Harbour Room, Head Chef], [Ballymaloe House, Sous Chef], [Chapter One, Chef de Partie], [Jurys Inn, Commis Chef]]
  schools: [Cork Institute of Technology]
  source: |
    Ciarán Ó Dálaigh - Curriculum Vitae
    Kinsale, Co. Cork. 087 555 0134. ciaran@example.ie

    Career
    ------
    Head Chef at The Harbour Room, Kinsale (April 2020 - present)
      I run a brigade of eleven and write a menu that changes weekly. Food cost
      has come down from 36% to 29% since I took over.

    Sous Chef at Ballymaloe House, Shanagarry (2016 - 2020)
      Ran the pass on the head chef's days off and did all fish ordering.

    Chef de Partie at Chapter One, Dublin (2013 - 2016)
      Sauce and garnish sections in a Michelin starred kitchen.

    Commis Chef at Jurys Inn, Cork (2011 - 2013)

    Training
    --------
    Higher Certificate in Culinary Arts, Cork Institute of Technology (2009 - 2011)
    HACCP Level 3 (2021)

    Press
    -----
    Best Chef in Munster, Irish Restaurant Awards 2023
- id: banker-nigeria
  format: txt
  jobs: [[Zenith Bank Plc, Relationship Officer], [Interswitch Group, Customer Support Analyst], [National Youth Service Corps || National Youth Service Corps (NYSC), Mathematics Teacher]]
  schools: [Obafemi Awolowo University, Federal Government Girls' College]
  source: |
    ADEBAYO, FOLASADE OLUWATOYIN
    7, Adeniran Ogunsanya Street, Surulere, Lagos
    0803 000 0000, folasade@example.ng

    BIO DATA
    Sex: Female
    State of Origin: Osun
    Marital Status: Single

    INSTITUTIONS ATTENDED WITH DATES
    Obafemi Awolowo University, Ile-Ife                      2011 - 2015
    Federal Government Girls' College, Oyo                   2004 - 2010

    QUALIFICATIONS OBTAINED
    B.Sc. (Hons) Economics, Second Class Upper               2015
    West African Senior School Certificate                   2010

    WORKING EXPERIENCE
    Zenith Bank Plc, Victoria Island                         2019 - Date
    Position: Relationship Officer
    * Grew a portfolio of SME deposits from N180m to N640m
    * Opened 210 new accounts in 2022

    Interswitch Group, Lagos                                 2017 - 2019
    Position: Customer Support Analyst
    * Resolved failed POS settlements for 400 merchants

    National Youth Service Corps (NYSC), Kebbi State         2016 - 2017
    Position: Mathematics Teacher
    * Taught three senior classes

    HOBBIES
    Reading, travelling and meeting people

    REFEREES
    Dr. K. A. Ojo
    Senior Lecturer, Department of Economics
    Obafemi Awolowo University

    Mr. Emeka Nwosu
    Branch Manager, Zenith Bank Plc
- id: actuary-rtf
  format: rtf
  jobs: [[Old Mutual, Pricing Actuary], [Discovery Health, Actuarial Analyst], [Alexander Forbes, Graduate Trainee]]
  schools: [University of Cape Town, Westerford High School]
  source: |
    {\rtf1\ansi\deff0{\fonttbl{\f0 Arial;}}
    \qc\b\fs32 Curriculum Vitae of Thandeka Mokoena\b0\fs22\par
    Rondebosch, Cape Town | 082 555 0101 | thandeka@example.co.za\par\ql\par
    \b CAREER HISTORY\b0\par\par
    Company:\tab Old Mutual\par
    Position:\tab Pricing Actuary\par
    Period:\tab January 2020 to date\par
    \bullet\tab Repriced the funeral cover book of 2.3 million policies\par
    \bullet\tab Built the lapse model used in the annual valuation\par\par
    Company:\tab Discovery Health\par
    Position:\tab Actuarial Analyst\par
    Period:\tab March 2016 to December 2019\par
    Reason for leaving:\tab Relocation\par
    \bullet\tab Forecast hospital claims to within 1.5%\par\par
    Company:\tab Alexander Forbes\par
    Position:\tab Graduate Trainee\par
    Period:\tab 2015 to 2016\par\par
    \b TERTIARY EDUCATION\b0\par
    Institution:\tab University of Cape Town\par
    Qualification:\tab BBusSc Actuarial Science\par
    Year:\tab 2014\par\par
    \b SECONDARY EDUCATION\b0\par
    School:\tab Westerford High School\par
    Highest grade:\tab Matric, 2010\par
    }
- id: moderncv-tex
  format: tex
  jobs: [[Airbus Defence and Space, Thermal Engineer], [CNES, Research Engineer], [Safran Aircraft Engines, Intern]]
  schools: [ISAE-SUPAERO, Lycée du Parc]
  source: |
    \documentclass[11pt,a4paper,sans]{moderncv}
    \moderncvstyle{classic}
    \name{Maëlle}{Le Guennec}
    \title{Spacecraft thermal engineer}
    \email{maelle@example.fr}
    \begin{document}
    \makecvtitle
    \section{Professional experience}
    \cventry{2020--now}{Thermal Engineer}{Airbus Defence and Space}{Toulouse}{}{Responsible for the thermal model of two telecom satellites.
    \begin{itemize}\item Correlated the model to within 3 K of the vacuum test\end{itemize}}
    \cventry{2017--2020}{Research Engineer}{CNES}{Toulouse}{}{Tested loop heat pipes in parabolic flight.}
    \cventry{2016}{Intern}{Safran Aircraft Engines}{Villaroche}{6 months}{Meshed turbine blade cooling channels.}
    \section{Education}
    \cventry{2013--2017}{Diplôme d'ingénieur}{ISAE-SUPAERO}{Toulouse}{}{Major in fluid dynamics}
    \cventry{2011--2013}{Preparatory classes}{Lycée du Parc}{Lyon}{}{}
    \section{Languages}
    \cvitemwithcomment{French}{Native}{}
    \cvitemwithcomment{English}{Fluent}{TOEIC 960}
    \section{Interests}
    \cvitem{Sailing}{Crew on a Figaro 2 for three seasons}
    \end{document}
- id: jake-tex
  format: tex
  jobs: [[Databricks, Software Engineering Intern], [Purdue University, Undergraduate Teaching Assistant], [Cummins, Data Science Co-op]]
  schools: [Purdue University]
  source: |
    \documentclass[letterpaper,11pt]{article}
    \usepackage{enumitem,titlesec,hyperref}
    \newcommand{\resumeItem}[1]{\item\small{#1}}
    \newcommand{\resumeSubheading}[4]{\item\begin{tabular*}{0.97\textwidth}[t]{l@{\extracolsep{\fill}}r}\textbf{#1} & #2 \\ \textit{\small#3} & \textit{\small #4} \\ \end{tabular*}\vspace{-7pt}}
    \newcommand{\resumeProjectHeading}[2]{\item\begin{tabular*}{0.97\textwidth}{l@{\extracolsep{\fill}}r}\small#1 & #2 \\ \end{tabular*}}
    \newcommand{\listStart}{\begin{itemize}[leftmargin=0.15in, label={}]}
    \newcommand{\listEnd}{\end{itemize}}
    \begin{document}
    \begin{center}\textbf{\Huge \scshape Minh-Anh Truong} \\ \small 765-555-0150 $|$ \href{mailto:mt@example.edu}{mt@example.edu}\end{center}
    \section{Education}
    \listStart
    \resumeSubheading{Purdue University}{West Lafayette, IN}{Bachelor of Science in Computer Science, Minor in Statistics}{Aug. 2021 -- May 2025}
    \listEnd
    \section{Experience}
    \listStart
    \resumeSubheading{Software Engineering Intern}{May 2024 -- Aug. 2024}{Databricks}{San Francisco, CA}
    \begin{itemize}\resumeItem{Cut cluster start time by 18\% by prefetching container layers}\end{itemize}
    \resumeSubheading{Undergraduate Teaching Assistant}{Jan. 2023 -- Present}{Purdue University}{West Lafayette, IN}
    \begin{itemize}\resumeItem{Led two weekly labs of 25 students in systems programming}\end{itemize}
    \resumeSubheading{Data Science Co-op}{May 2022 -- Dec. 2022}{Cummins}{Columbus, IN}
    \begin{itemize}\resumeItem{Predicted injector failures from telematics of 80,000 trucks}\end{itemize}
    \listEnd
    \section{Projects}
    \listStart
    \resumeProjectHeading{\textbf{BoilerSwap} $|$ \emph{React, Flask, PostgreSQL}}{June 2023 -- Present}
    \begin{itemize}\resumeItem{Built a textbook exchange with 1,900 users}\end{itemize}
    \listEnd
    \section{Technical Skills}
    \textbf{Languages}{: Java, Python, C, SQL}
    \end{document}
- id: awesome-tex
  format: tex
  jobs: [[Kakao Corp., Security Engineer], [AhnLab, Malware Analyst], [Republic of Korea Army, Signal Intelligence Specialist]]
  schools: [KAIST]
  source: |
    \documentclass[11pt, a4paper]{awesome-cv}
    \name{Ji-woo}{Han}
    \position{Security Engineer{\enskip\cdotp\enskip}Reverse Engineer}
    \email{jiwoo@example.kr}
    \begin{document}
    \makecvheader
    \cvsection{Work Experience}
    \begin{cventries}
      \cventry
        {Security Engineer} % Job title
        {Kakao Corp.} % Organization
        {Seongnam, S.Korea} % Location
        {Mar. 2021 - Present} % Date(s)
        {\begin{cvitems}
            \item {Built a secrets scanner that checks 14,000 repositories a day.}
            \item {Ran the bug bounty and triaged 900 reports.}
          \end{cvitems}}
      \cventry{Malware Analyst}{AhnLab}{Pangyo, S.Korea}{Jan. 2018 - Feb. 2021}{\begin{cvitems}\item {Wrote decryptors for three ransomware families.}\end{cvitems}}
      \cventry{Signal Intelligence Specialist}{Republic of Korea Army}{Gyeonggi, S.Korea}{Feb. 2014 - Nov. 2015}{}
    \end{cventries}
    \cvsection{Honors \& Awards}
    \begin{cvhonors}
      \cvhonor{Finalist}{DEF CON CTF}{Las Vegas, U.S.A}{2019}
      \cvhonor{2nd Place}{Codegate Hacking Competition}{Seoul, S.Korea}{2017}
    \end{cvhonors}
    \cvsection{Education}
    \begin{cventries}
      \cventry{B.S. in Computer Science}{KAIST}{Daejeon, S.Korea}{Mar. 2011 - Feb. 2018}{}
    \end{cventries}
    \end{document}
- id: zety-warehouse
  format: pdf
  jobs: [[DHL Supply Chain, Warehouse Supervisor], [Coca-Cola FEMSA, Forklift Operator], [OXXO, Store Clerk]]
  schools: [Universidad Tecnológica de Querétaro]
  source: |
    <style>aside{width:28%;background:#036;color:#fff;padding:14px}main{flex:1;padding:14px}h2{border-bottom:1px solid #ccc;font-size:13pt}td:first-child{width:70px;font-size:9pt}td{padding-bottom:10px}big{font-weight:700}</style>
    <div style="display:flex"><aside><h1>Luis Ángel Cervantes</h1><p>Warehouse Supervisor</p><h2>Personal Info</h2><p><b>Phone</b></p><p>442 000 0000</p><p><b>E-mail</b></p><p>luis@example.mx</p><h2>Skills</h2><p>SAP EWM</p><p>Cycle counting</p><p>5S</p></aside>
    <main><p>Supervisor with ten years in high-volume distribution and a record of safe, accurate shifts.</p><h2>Experience</h2><table><tr><td>2020-02 - present<td><p><big>Warehouse Supervisor</big></p><p><i>DHL Supply Chain, Querétaro</i></p><ul><li>Supervise 38 operators on two docks.</ul><p><b>Key achievement</b></p><ul><li>Raised inventory accuracy to 99.7%.</ul>
    <tr><td>2015-06 - 2020-01<td><p><big>Forklift Operator</big></p><p><i>Coca-Cola FEMSA, San Juan del Río</i></p><ul><li>Loaded 25 trucks a shift with no accidents.</ul><tr><td>2013-01 - 2015-05<td><p><big>Store Clerk</big></p><p><i>OXXO, Querétaro</i></p></table>
    <h2>Education</h2><table><tr><td>2016-09 - 2018-08<td><p><big>Logistics, Associate Degree</big></p><p><i>Universidad Tecnológica de Querétaro</i></p></table><h2>Certificates</h2><table><tr><td>2021-05<td>Lean Six Sigma Yellow Belt</table></main></div>
- id: personal-site
  format: html pdf
  jobs: [[The Texas Tribune, Investigative Reporter], [El Paso Times, Staff Writer], [KTEP 88.5 FM, Morning Producer]]
  schools: [The University of Texas at El Paso]
  source: |
    <header><h1>Xiomara Delgado</h1><p>Reporter. Bilingual. Good with records requests.</p><p><a href="mailto:x@example.com">x@example.com</a></p></header>
    <section><h2>Newsrooms</h2><article><h3>Investigative Reporter <small>@ The Texas Tribune</small></h3><time>2020 — today</time><ul><li>Exposed 31 unreported deaths in county jails, which led to a new state law<li>Built a database of 90,000 inspection records</ul></article>
    <article><h3>Staff Writer <small>@ El Paso Times</small></h3><time>2016 — 2020</time><ul><li>Covered immigration courts and wrote 600 stories</ul></article>
    <article><h3>Morning Producer <small>@ KTEP 88.5 FM</small></h3><time>2014 — 2016</time></article></section>
    <section><h2>Selected clips</h2><ul><li>“Nobody Counted Them”, The Texas Tribune, March 2022<li>“Ninety Seconds a Case”, El Paso Times, July 2019</ul></section>
    <section><h2>School</h2><h3>BA, Multimedia Journalism <small>@ The University of Texas at El Paso</small></h3><time>2014</time></section>
- id: architect-minimal
  format: pdf html
  jobs: [[Snøhetta, Project Architect], [BIG, Architect], [Kengo Kuma & Associates, Architectural Intern]]
  schools: [The Royal Danish Academy, Aalto University]
  source: |
    <style>body{font-size:9pt}td{padding:8px 24px 8px 0}h1{font-weight:400}</style>
    <h1>aino korhonen</h1><p>architect safa</p><p>aino@example.fi</p>
    <table><tr><td><b>practice</b><td>2020 –<td><p><b>Snøhetta</b>, Oslo</p><p>Project Architect</p><p>Led a team of five on a timber library from competition to site.</p>
    <tr><td><td>2016 – 2020<td><p><b>BIG</b>, Copenhagen</p><p>Architect</p><p>Drew the facade package for a 240 unit housing block.</p>
    <tr><td><td>2014<td><p><b>Kengo Kuma &amp; Associates</b>, Tokyo</p><p>Architectural Intern</p>
    <tr><td><b>studies</b><td>2014 – 2016<td><p><b>The Royal Danish Academy</b></p><p>Master of Architecture</p><tr><td><td>2010 – 2013<td><p><b>Aalto University</b></p><p>Bachelor of Science in Architecture</p>
    <tr><td><b>exhibitions</b><td>2023<td><p>Wood Works, Museum of Finnish Architecture</p><tr><td><b>tools</b><td><td>Rhino, Revit, Grasshopper</table>
- id: latex-look-ml
  format: pdf
  jobs: [[Tencent AI Lab, Senior Researcher], [Microsoft Research Asia, Research Intern], [Tsinghua University, Teaching Assistant]]
  schools: [Tsinghua University, Wuhan University]
  source: |
    <style>body{font:10pt serif}h2{font-variant:small-caps;font-weight:400;border-bottom:1px solid;font-size:13pt;margin:8px 0 3px}ul ul{list-style:circle}</style>
    <p class=row><b style="font-size:16pt">Yuxuan Zhao</b><span>Email: yuxuan@example.cn</span></p><p class=row><span>scholar.example.com/yzhao</span><span>Mobile: +86 130 0000 0000</span></p>
    <h2>Education</h2><ul><li><p class=row><b>Tsinghua University</b><span>Beijing, China</span></p><p class=row><i>Ph.D. in Computer Science; Advisor: Prof. Li Wen</i><i>Sep. 2015 – Jul. 2020</i></p><li><p class=row><b>Wuhan University</b><span>Wuhan, China</span></p><p class=row><i>B.Eng. in Software Engineering; Rank: 2/210</i><i>Sep. 2011 – Jun. 2015</i></p></ul>
    <h2>Experience</h2><ul><li><p class=row><b>Tencent AI Lab</b><span>Shenzhen, China</span></p><p class=row><i>Senior Researcher</i><i>Aug. 2020 – Present</i></p><ul><li><b>Speech Translation</b>: Shipped a streaming model to 30 million meeting users.<li><b>Distillation</b>: Shrank the model six times at equal BLEU.</ul>
    <li><p class=row><b>Microsoft Research Asia</b><span>Beijing, China</span></p><p class=row><i>Research Intern, Natural Language Computing Group</i><i>Jun. 2018 – Mar. 2019</i></p><ul><li><b>Pre-training</b>: Published a cross-lingual objective at ACL.</ul>
    <li><p class=row><b>Tsinghua University</b><span>Beijing, China</span></p><p class=row><i>Teaching Assistant</i><i>Fall 2016, Fall 2017</i></p></ul>
    <h2>Selected Publications</h2><p>[1] <b>Y. Zhao</b>, L. Wen. Wait Less, Translate More. ACL 2021.</p><h2>Academic Service</h2><p>Reviewer: ACL, EMNLP, NeurIPS</p>
- id: military-transition
  format: docx pdf
  jobs: [[Amazon, Area Manager], [United States Navy, Aviation Maintenance Supervisor], [United States Navy, Aviation Electrician's Mate], [Team Rubicon, Strike Team Leader]]
  schools: [Old Dominion University]
  source: |
    <center><h1>Marcus T. Bellamy</h1><p>Chesapeake, VA • 757-555-0145 • mbellamy@example.com • Secret Clearance</p></center>
    <h2>Core Competencies</h2><p>Lean Operations • Safety Programs • Maintenance Planning • Training</p>
    <h2>Civilian Experience</h2><p><b>Area Manager</b>, Amazon, Suffolk, VA (2022 – Present)</p><ul><li>Lead 110 associates on the outbound night shift<li>Lifted pack rate 17% by moving supplies to the stations</ul>
    <h2>Military Service</h2><p><b>Aviation Maintenance Supervisor</b>, United States Navy, NAS Oceana, VA (2016 – 2022)</p><ul><li>Kept 12 F/A-18 aircraft at 88% readiness through two deployments</ul><p><b>Aviation Electrician's Mate</b>, United States Navy, Lemoore, CA (2010 – 2016)</p><ul><li>Repaired flight control wiring</ul>
    <h2>Decorations</h2><p>Navy and Marine Corps Commendation Medal (2021)</p><p>Sailor of the Year, Strike Fighter Squadron 83 (2018)</p>
    <h2>Service to Community</h2><p><b>Strike Team Leader</b>, Team Rubicon (2022 – Present)</p>
    <h2>Education</h2><p><b>B.S. Industrial Technology</b>, Old Dominion University, Norfolk, VA (2021)</p>
- id: lebenslauf-english
  format: pdf docx
  jobs: [[Robert Bosch GmbH, Team Lead Purchasing], [MAHLE Behr GmbH & Co. KG, Commodity Buyer], [Daimler AG, Working Student]]
  schools: [Hochschule Pforzheim, Friedrich-Schiller-Gymnasium]
  source: |
    <style>td{padding:5px 0}td:first-child{width:160px}h2{color:#246;font-size:12pt}</style>
    <h1>Curriculum Vitae</h1><h2>Personal Data</h2><table><tr><td>Name<td>Jonas Eberhardt<tr><td>Born<td>12.04.1988 in Ludwigsburg<tr><td>E-Mail<td>jonas@example.de</table>
    <h2>Professional Career</h2><table><tr><td>since 04/2019<td><p><b>Robert Bosch GmbH, Stuttgart</b></p><p>Team Lead Purchasing</p><ul><li>Responsible for a volume of EUR 120 million in die-cast parts<li>Leading six buyers</ul>
    <tr><td>10/2013 – 03/2019<td><p><b>MAHLE Behr GmbH &amp; Co. KG, Stuttgart</b></p><p>Commodity Buyer</p><ul><li>Negotiated aluminium contracts with savings of 6% a year</ul>
    <tr><td>03/2011 – 08/2013<td><p><b>Daimler AG, Sindelfingen</b></p><p>Working Student</p></table>
    <h2>Studies and School</h2><table><tr><td>10/2008 – 09/2013<td><p><b>Hochschule Pforzheim</b></p><p>Purchasing and Logistics (B.Sc.), final grade 1.7</p><tr><td>1998 – 2007<td><p><b>Friedrich-Schiller-Gymnasium, Marbach</b></p><p>Abitur</p></table>
    <h2>Further Training</h2><table><tr><td>06/2020<td>Leadership Basics, Haufe Akademie</table><p>Stuttgart, 14.01.2025</p>
- id: europass-old
  format: pdf docx
  jobs: [[Hospital de Santa Maria, Physiotherapist], [Sporting Clube de Portugal, Youth Team Physiotherapist]]
  schools: [Escola Superior de Saúde do Alcoitão]
  source: |
    <style>td:first-child{text-align:right;width:32%;border-right:1px solid;padding-right:8px}td{padding:2px 8px}</style>
    <table><tr><td><h2>Europass Curriculum Vitae</h2><td>
    <tr><td><b>Personal information</b><td><tr><td>First name(s) / Surname(s)<td><b>Tiago Carvalho Neves</b><tr><td>E-mail<td>tiago@example.pt<tr><td>Nationality<td>Portuguese
    <tr><td><b>Work experience</b><td>
    <tr><td>Dates<td>September 2016 onwards<tr><td>Occupation or position held<td>Physiotherapist<tr><td>Main activities and responsibilities<td>Rehabilitation of stroke patients on a 28 bed ward; supervision of students<tr><td>Name and address of employer<td>Hospital de Santa Maria, Av. Prof. Egas Moniz, Lisbon<tr><td>Type of business or sector<td>Public health
    <tr><td>Dates<td>August 2012 - July 2016<tr><td>Occupation or position held<td>Youth Team Physiotherapist<tr><td>Main activities and responsibilities<td>Injury prevention for 60 academy players<tr><td>Name and address of employer<td>Sporting Clube de Portugal, Alcochete<tr><td>Type of business or sector<td>Sport
    <tr><td><b>Education and training</b><td><tr><td>Dates<td>2008 - 2012<tr><td>Title of qualification awarded<td>Degree in Physiotherapy<tr><td>Name and type of organisation providing education and training<td>Escola Superior de Saúde do Alcoitão
    <tr><td><b>Personal skills and competences</b><td><tr><td>Mother tongue(s)<td>Portuguese<tr><td>Driving licence<td>Category B</table>
- id: pilot
  format: docx pdf
  jobs: [[Pegasus Airlines, First Officer], [Ayjet Flight School, Flight Instructor], [Turkish Technic, Planning Engineer]]
  schools: [Istanbul Technical University]
  source: |
    <h1>Emre Yıldırım</h1><p>Istanbul, Türkiye – emre@example.com</p>
    <h2>Flight Time</h2><table width=100%><tr><td>Total<td>4,150<td>Multi-engine<td>3,020<tr><td>Pilot in command<td>1,080<td>Instrument<td>2,900</table>
    <h2>Licences and Ratings</h2><p>EASA ATPL(A), A320 type rating, Class 1 medical to 06/2026</p>
    <h2>Flying and Other Employment</h2><p><b>Pegasus Airlines</b> — <i>First Officer</i></p><p>Sabiha Gökçen, 2019 – present</p><ul><li>Fly the A320neo to 40 destinations<li>Wrote the fleet's single-engine taxi briefing</ul>
    <p><b>Ayjet Flight School</b> — <i>Flight Instructor</i></p><p>Hezarfen, 2016 – 2019</p><ul><li>Sent 34 students solo</ul><p><b>Turkish Technic</b> — <i>Planning Engineer</i></p><p>Istanbul, 2012 – 2014</p><ul><li>Scheduled C checks for 60 aircraft</ul>
    <h2>Education</h2><p><b>Istanbul Technical University</b> — <i>BSc Aeronautical Engineering</i></p><p>2007 – 2012</p>
- id: consulting-mba
  format: pdf
  jobs: [[Bain & Company, Consultant], [Bain & Company, Associate Consultant], [Careem, Strategy Manager], [Teach For Pakistan, Fellow]]
  schools: [INSEAD, Lahore University of Management Sciences]
  source: |
    <style>body{font:10pt serif}h2{font-size:10pt;border-bottom:1px solid;margin:8px 0 2px}</style>
    <center><b style="font-size:14pt">ZAINAB QURESHI</b><br>+971 50 000 0000 • zainab@example.com</center>
    <h2>EDUCATION</h2><p class=row><b>INSEAD</b><b>Fontainebleau, France</b></p><p class=row><i>MBA, Dean's List</i><span>2023</span></p><ul><li>President, Women in Business Club</ul>
    <p class=row><b>LAHORE UNIVERSITY OF MANAGEMENT SCIENCES</b><b>Lahore, Pakistan</b></p><p class=row><i>BSc (Honours) Economics</i><span>2014</span></p>
    <h2>EXPERIENCE</h2><p class=row><b>CAREEM</b><b>Dubai, UAE</b></p><p><i>Ride-hailing and delivery platform, acquired by Uber for $3.1B</i></p><p class=row><b><i>Strategy Manager</i></b><span>2020 – 2022</span></p><ul><li>Launched grocery delivery in three cities, reaching 20,000 orders a day</ul>
    <p class=row><b>BAIN &amp; COMPANY</b><b>Dubai, UAE</b></p><p class=row><b><i>Consultant</i></b><span>2018 – 2020</span></p><p><u>Selected engagements</u></p><ul><li>Found $90M of savings in a Gulf airline's maintenance budget</ul><p class=row><b><i>Associate Consultant</i></b><span>2016 – 2018</span></p><ul><li>Sized the Saudi cinema market for a sovereign fund</ul>
    <p class=row><b>TEACH FOR PAKISTAN</b><b>Karachi, Pakistan</b></p><p class=row><b><i>Fellow</i></b><span>2014 – 2016</span></p><ul><li>Raised the reading level of 80 girls by three grades</ul>
    <h2>ADDITIONAL INFORMATION</h2><ul><li>Languages: Urdu, English, basic French<li>Trekked to K2 base camp</ul>
- id: physician-cv
  format: pdf
  jobs: [[Cleveland Clinic, Staff Cardiologist], [Mayo Clinic, Cardiology Fellow], [Henry Ford Hospital, Internal Medicine Resident]]
  schools: [American University of Beirut, Johns Hopkins Bloomberg School of Public Health]
  source: |
    <style>body{font-family:serif}h2{font-size:11pt;text-decoration:underline}.row{margin-top:6px}</style>
    <center><h1>Karim N. Haddad, MD, MPH, FACC</h1>9500 Euclid Avenue, Cleveland, Ohio<br>khaddad@example.org</center>
    <h2>Current Position</h2><p class=row><b>Staff Cardiologist</b><span>07/2019 – present</span></p><p>Section of Heart Failure</p><p>Cleveland Clinic, Cleveland, OH</p>
    <h2>Postgraduate Clinical Positions</h2><p class=row><b>Cardiology Fellow</b><span>07/2015 – 06/2019</span></p><p>Mayo Clinic, Rochester, MN</p><p class=row><b>Internal Medicine Resident</b><span>07/2012 – 06/2015</span></p><p>Henry Ford Hospital, Detroit, MI</p>
    <h2>Education</h2><p class=row><b>Master of Public Health</b><span>2012</span></p><p>Johns Hopkins Bloomberg School of Public Health, Baltimore, MD</p><p class=row><b>Doctor of Medicine</b><span>2010</span></p><p>American University of Beirut, Beirut, Lebanon</p>
    <h2>Licensure and Board Certification</h2><p class=row><span>State Medical Board of Ohio</span><span>2019 – present</span></p><p class=row><span>American Board of Internal Medicine, Cardiovascular Disease</span><span>2018</span></p>
    <h2>Professional Societies</h2><p class=row><span>American College of Cardiology</span><span>2015 – present</span></p><p class=row><span>Heart Failure Society of America</span><span>2018 – present</span></p>
- id: gulf-civil
  format: pdf
  jobs: [[Al Naboodah Construction Group, Senior Site Engineer], [Orascom Construction, Site Engineer], [The Arab Contractors, Junior Civil Engineer]]
  schools: [Ain Shams University]
  source: |
    <style>h2{background:#444;color:#fff;font-size:11pt;padding:2px 6px}li{list-style:'➢ '}</style>
    <h1>Eng. Mahmoud Abdel-Fattah</h1><p>Sharjah, U.A.E. | +971 55 000 0000 | mahmoud@example.com | Visa: Employment</p>
    <h2>EMPLOYMENT DETAILS</h2><p><b>1) Al Naboodah Construction Group, Dubai, U.A.E.</b></p><p>Senior Site Engineer (From Oct. 2018 up to now)</p><p><u>Project:</u> Expo Road Interchange, AED 630 million</p><p><u>Consultant:</u> Parsons</p><ul><li>Supervised post-tensioning of four bridges<li>Finished the deck 5 weeks ahead of programme</ul><br>
    <p><b>2) Orascom Construction, Cairo, Egypt</b></p><p>Site Engineer (From Jan. 2014 to Sep. 2018)</p><p><u>Project:</u> Cairo Metro Line 3</p><ul><li>Managed 120 workers on diaphragm walls</ul><br>
    <p><b>3) The Arab Contractors, Giza, Egypt</b></p><p>Junior Civil Engineer (From Aug. 2012 to Dec. 2013)</p><ul><li>Prepared quantity take-offs</ul>
    <h2>ACADEMIC DETAILS</h2><p>B.Sc. in Civil Engineering, Faculty of Engineering, Ain Shams University, 2012</p><p>Graduation project: Reinforced Concrete, grade Excellent</p>
    <h2>COMPUTER SKILLS</h2><p>AutoCAD, Primavera P6, SAP2000</p>
- id: indeed-care
  format: pdf
  jobs: [[Brookdale Senior Living, Certified Nursing Assistant (CNA) || Certified Nursing Assistant], [Home Instead, Caregiver], [Waffle House, Server/Cashier], [Dollar General, Sales Associate]]
  schools: [Chattanooga State Community College, Brainerd High School]
  source: |
    <style>h2{color:#777;font-weight:400;border-bottom:1px solid #ccc}h3{margin:12px 0 0;font-size:11pt}.g{color:#777}</style>
    <h1>Shanice Odom</h1><p>Chattanooga, TN 37411</p><p>shanice@example.com</p><p>Authorized to work in the US for any employer</p>
    <h2>Work Experience</h2><h3>Certified Nursing Assistant (CNA)</h3><p class=g>Brookdale Senior Living-Hixson, TN</p><p class=g>August 2021 to Present</p><p>Care for 12 memory care residents, help with bathing and meals, chart vitals</p>
    <h3>Caregiver</h3><p class=g>Home Instead-Chattanooga, TN</p><p class=g>May 2019 to July 2021</p><p>Cooked, cleaned and drove clients to appointments</p>
    <h3>Server/Cashier</h3><p class=g>Waffle House-East Ridge, TN</p><p class=g>2017 to 2019</p><h3>Sales Associate</h3><p class=g>Dollar General</p><p class=g>2016 to 2017</p>
    <h2>Education</h2><h3>Certificate in Nursing Assistant</h3><p class=g>Chattanooga State Community College - Chattanooga, TN</p><h3>High school diploma</h3><p class=g>Brainerd High School</p>
    <h2>Skills</h2><ul><li>Hoyer lift (3 years)<li>Dementia care</ul><h2>Certifications and Licenses</h2><h3>CPR Certification</h3><p class=g>March 2023 to March 2025</p>
- id: nurse-word-table
  format: docx pdf
  jobs: [[Aga Khan University Hospital, "Senior Staff Nurse, Intensive Care || Senior Staff Nurse"], [Kenyatta National Hospital, Registered Nurse], [Médecins Sans Frontières, Field Nurse]]
  schools: [University of Nairobi, Kenya Medical Training College]
  source: |
    <style>table{border-collapse:collapse;width:100%}td,th{border:1px solid;padding:4px;text-align:left}</style>
    <h1>Wanjiru Kamau</h1><p>P.O. Box 30270, Nairobi | +254 700 000000 | wanjiru@example.co.ke</p>
    <h2>Employment Record</h2><table><tr><th>Period<th>Employer<th>Post held<th>Main duties
    <tr><td>2019 to date<td>Aga Khan University Hospital<td>Senior Staff Nurse, Intensive Care<td>Lead a shift of nine nurses in an 11 bed unit
    <tr><td>2015 to 2019<td>Kenyatta National Hospital<td>Registered Nurse<td>Cared for burns patients and taught wound dressing
    <tr><td>2013 to 2015<td>Médecins Sans Frontières<td>Field Nurse<td>Ran a cholera ward in Dadaab</table>
    <h2>Academic Qualifications</h2><table><tr><th>Year<th>Institution<th>Award<tr><td>2018<td>University of Nairobi<td>BSc Nursing<tr><td>2012<td>Kenya Medical Training College<td>Diploma in Community Health Nursing</table>
    <h2>Professional Registration</h2><p>Nursing Council of Kenya, licence valid to 2026</p>
- id: functional-admin
  format: txt
  jobs: [[Lakeshore Dental Group, Office Manager], [Kelly Services, Administrative Assistant], [Target, Guest Service Team Lead]]
  schools: [Milwaukee Area Technical College]
  source: |
    BRENDA KOWALCZYK
    Milwaukee, Wisconsin | (414) 555-0177 | bkowalczyk@example.com

    SUMMARY OF QUALIFICATIONS
    Organized administrator returning to work after four years of family care.

    RELEVANT ACCOMPLISHMENTS

    Office Management
    - Scheduled five dentists and eight hygienists across two sites
    - Moved 11,000 paper charts to Dentrix in six months

    Billing and Collections
    - Brought receivables over 90 days from 22% to 7%

    Customer Service
    - Trained 30 seasonal cashiers

    EMPLOYMENT HISTORY
    Office Manager            Lakeshore Dental Group     Milwaukee, WI     2011-2019
    Administrative Assistant  Kelly Services             Waukesha, WI      2008-2011
    Guest Service Team Lead   Target                     Greenfield, WI    2004-2008

    EDUCATION
    A.A.S., Administrative Professional    Milwaukee Area Technical College    2008
- id: youth-worker
  format: txt
  jobs: [[Whitelion, Programme Leader], [Hume City Council, Youth Engagement Officer], [YMCA Victoria, Camp Coordinator], [Lifeline, Crisis Supporter], [Coburg Lions Football Club, Under 14s Coach]]
  schools: [RMIT University, Kangan Institute]
  source: |
    Talia Fonoti
    Coburg VIC 3058 * 0491 570 156 * talia.f@example.com.au

    == WHO I AM ==
    A youth worker who stays until the job is done.

    == WHAT I BRING ==
    Case management
    Trauma-informed practice
    Grant writing

    == THE STORY SO FAR ==
    Programme Leader
    Whitelion, Melbourne
    2021 - now
    * Run a mentoring programme for 85 young people leaving care
    * Won $420,000 in state funding

    Youth Engagement Officer
    Hume City Council, Broadmeadows
    2017 - 2021
    * Opened two drop-in centres

    Camp Coordinator
    YMCA Victoria, Anglesea
    2015 - 2017
    * Planned 30 school camps a year

    == GIVING BACK ==
    Crisis Supporter, Lifeline (2019 - now)
    Under 14s Coach, Coburg Lions Football Club (2016 - 2020)

    == PAPERS AND CHECKS ==
    Working with Children Check, expires 2027
    Mental Health First Aid, 2022

    == LEARNING ==
    Bachelor of Youth Work, RMIT University, 2014
    Certificate IV in Community Services, Kangan Institute, 2011

    == OFF THE CLOCK ==
    Outrigger canoeing, church choir
- id: student-first-job
  format: txt
  jobs: [[Tim Hortons, Team Member], [City of Brampton, Lifeguard], [Knights Table Food Bank, Volunteer]]
  schools: [Turner Fenton Secondary School]
  source: |
    Harleen Gill
    Brampton, ON
    harleen.gill@example.ca
    905-555-0123

    Objective
    A summer position as a pharmacy assistant

    Education
    Turner Fenton Secondary School, Brampton ON
    Grade 12, expected graduation June 2025
    Honour roll 2022, 2023

    Jobs
    Team Member, Tim Hortons
    Sept 2023-present
    -take drive-thru orders during the morning rush
    -count the till at closing

    Lifeguard, City of Brampton
    Summers 2022 and 2023
    -watched a pool of up to 120 swimmers

    Community Involvement
    Volunteer, Knights Table Food Bank
    2021-2023
    -sorted donations for 140 hours

    Awards
    Bronze Cross, Lifesaving Society, 2022
- id: seafarer
  format: txt
  jobs: [[Anglo-Eastern Ship Management, Second Engineer], [Magsaysay Maritime Corporation, Third Engineer], [Wallem Shipmanagement, Engine Cadet]]
  schools: [John B. Lacson Foundation Maritime University, Iloilo National High School]
  source: |
    RODEL M. VILLANUEVA
    Brgy. San Rafael, Mandurriao, Iloilo City, Philippines
    +63 917 000 0000 / rodel.v@example.ph

    POSITION DESIRED: Chief Engineer

    SEA SERVICE

    SECOND ENGINEER
    Anglo-Eastern Ship Management
    January 2020 – August 2024
    • Supervised overhaul of a MAN B&W 6S60 main engine at sea
    • Cut lube oil consumption by 12%

    THIRD ENGINEER
    Magsaysay Maritime Corporation
    May 2015 – October 2019
    • In charge of generators, purifiers and boiler

    ENGINE CADET
    Wallem Shipmanagement
    June 2013 – June 2014

    EDUCATIONAL ATTAINMENT
    Tertiary: John B. Lacson Foundation Maritime University
              BS Marine Engineering, 2010 – 2014
    Secondary: Iloilo National High School
              2006 – 2010

    SEMINARS AND TRAININGS ATTENDED
    Engine Room Resource Management, IMTC Manila, March 2022
    Advanced Fire Fighting, NMP Tacloban, July 2021

    CHARACTER REFERENCES
    Capt. Jose Dizon, Crewing Manager, Magsaysay Maritime Corporation
- id: electrician-nz
  format: txt
  jobs: [[Fonterra, Industrial Electrician], [Laser Electrical Hamilton, Electrician], [Etco, Apprentice Electrician]]
  schools: [Wintec, Fraser High School]
  source: |
    Wiremu Paki
    021 555 0190
    wpaki@example.co.nz

    Personal statement
    Registered electrician, good with PLC faults, looking for a supervisor's role.

    Work history
    Fonterra - Industrial Electrician - Te Rapa - Feb 2019 to current
    - Shift cover for four milk powder dryers
    - Found a VSD fault that had been tripping a dryer for two seasons
    Laser Electrical Hamilton - Electrician - 2015 to 2019
    - Wired 70 new homes and two schools
    Etco - Apprentice Electrician - 2011 to 2015

    Tickets
    EWRB practising licence
    Confined space, Working at heights, EWP

    Qualifications
    Wintec - National Certificate in Electrical Engineering Level 4 - 2015
    Fraser High School - NCEA Level 2 - 2010

    Referees
    On request
- id: sre-markdown
  format: md
  jobs: [[Zalando SE, Staff Site Reliability Engineer], [Zalando SE, Senior Backend Engineer], [trivago, Software Developer], [Freelance || Self-employed, Web Developer]]
  schools: [Politechnika Wrocławska]
  source: |
    # Kacper Wróbel

    Berlin · [kacper.dev](https://example.com) · kacper@example.com

    > I keep large systems boring.

    ## Experience

    ### Zalando SE
    _Berlin, Germany_

    **Staff Site Reliability Engineer** (2022 – present)
    - Cut paging alerts by 64% across 40 teams with SLO-based alerting
    - Led the Black Friday load test, 9,000 orders a minute

    **Senior Backend Engineer** (2019 – 2022)
    - Moved checkout from a monolith to five Kotlin services

    ### trivago
    _Düsseldorf, Germany_

    **Software Developer** (2016 – 2019)
    - Rewrote the price cache in Go

    ### Freelance

    **Web Developer** (2013 – 2016)
    - Built shops for a dozen small clients

    ## Open source

    - **pgslow** – finds slow Postgres queries from logs, 2.1k stars
    - **kube-janitor** – contributor

    ## Education

    **Politechnika Wrocławska** – BSc Computer Science, 2016

    ## Toolbox

    Go, Kotlin, Kubernetes, Prometheus, Terraform
- id: linkedin-paste
  format: txt
  jobs: [[Mercado Libre, Senior Product Designer], [Globant, UX Designer], [Estudio Pampa, Graphic Designer]]
  schools: [Universidad de Buenos Aires]
  source: |
    Valentina Ibarra
    Product designer for payments and credit
    Buenos Aires, Argentina

    About
    I design money products for people who have never had a bank account.

    Experience

    Senior Product Designer
    Mercado Libre · Full-time
    Mar 2021 - Present · 3 yrs 8 mos
    Buenos Aires, Argentina · Hybrid
    Redesigned the loan application and raised completion from 41% to 58%.
    Skills: Figma · User Research

    UX Designer
    Globant · Full-time
    Jan 2018 - Feb 2021 · 3 yrs 2 mos
    Remote
    Worked on park ticketing for a large entertainment client.

    Graphic Designer
    Estudio Pampa · Part-time
    2015 - 2017 · 2 yrs

    Education

    Universidad de Buenos Aires
    Licenciatura, Graphic Design
    2011 - 2017

    Licenses & certifications
    UX Management
    Nielsen Norman Group
    Issued Jun 2022
- id: sales-rtf
  format: rtf
  jobs: [[Grainger, District Sales Manager], [Grainger, Account Manager], [Cintas Corporation, Sales Representative], [Enterprise Rent-A-Car, Management Trainee]]
  schools: [Ball State University]
  source: |
    {\rtf1\ansi\deff0{\fonttbl{\f0 Times New Roman;}}
    \b\fs30 GREGORY P. STANTON\b0\fs22\par
    Fishers, Indiana 46037 \bullet  317-555-0166 \bullet  gstanton@example.com\par\par
    \b SALES LEADER\b0\par
    Twenty years of beating quota in industrial distribution.\par\par
    \b PROFESSIONAL BACKGROUND\b0\par\par
    \b GRAINGER\b0 , Indianapolis, IN\tab 2012 \endash  Present\par
    \i Fortune 500 distributor of maintenance and repair supplies.\i0\par
    \b District Sales Manager\b0  (2017 \endash  Present)\par
    \bullet\tab Lead 11 sellers and a $38M territory, up 27% in four years.\par
    \b Account Manager\b0  (2012 \endash  2017)\par
    \bullet\tab Won a $2.1M contract with a state university.\par\par
    \b CINTAS CORPORATION\b0 , Fort Wayne, IN\tab 2006 \endash  2012\par
    \b Sales Representative\b0\par
    \bullet\tab President's Club three years running.\par\par
    \b ENTERPRISE RENT-A-CAR\b0 , Muncie, IN\tab 2004 \endash  2006\par
    \b Management Trainee\b0\par\par
    \b EDUCATION\b0\par
    Bachelor of Science in Marketing, Ball State University, Muncie, IN\par
    }
- id: vet-tex
  format: tex
  jobs: [[Evidensia Djursjukhus, Veterinary Surgeon], [Distriktsveterinärerna, Locum Veterinarian], [Kolmården Wildlife Park, Animal Keeper]]
  schools: [Swedish University of Agricultural Sciences]
  source: |
    \documentclass[10pt,a4paper]{altacv}
    \begin{document}
    \name{Ebba Lindqvist}
    \tagline{Small animal veterinarian}
    \personalinfo{\email{ebba@example.se}\location{Malmö, Sweden}}
    \makecvheader
    \cvsection{Clinical Work}
    \cvevent{Veterinary Surgeon}{Evidensia Djursjukhus}{Aug 2020 -- Ongoing}{Malmö}
    \begin{itemize}\item Perform about 350 soft tissue operations a year\item Introduced a surgical checklist that halved wound infections\end{itemize}
    \divider
    \cvevent{Locum Veterinarian}{Distriktsveterinärerna}{2018 -- 2020}{Skåne}
    \begin{itemize}\item Covered night calls for 200 dairy farms\end{itemize}
    \divider
    \cvevent{Animal Keeper}{Kolmården Wildlife Park}{Summers 2013 -- 2016}{Norrköping}
    \cvsection{Most Proud of}
    \cvachievement{\faHeart}{Street dog clinic}{Neutered 300 dogs in three weeks in Romania}
    \cvsection{Strengths}
    \cvtag{Ultrasound} \cvtag{Dentistry} \cvtag{Calm owners}
    \cvsection{Education}
    \cvevent{Degree in Veterinary Medicine}{Swedish University of Agricultural Sciences}{2012 -- 2018}{Uppsala}
    \end{document}
- id: economist-tex
  format: tex
  jobs: [[Bocconi University, Assistant Professor of Economics], [Federal Reserve Bank of Chicago, Dissertation Fellow], [Banca d'Italia, Research Assistant]]
  schools: [Northwestern University, Università di Bologna]
  source: |
    \documentclass{article}
    \begin{document}
    {\LARGE\bf Lorenzo Baldassarri}\\[4pt]
    Via Roentgen 1, Milan \hfill lorenzo@example.it
    \section*{Positions}
    \begin{tabular}{ll}
    2021-- & Assistant Professor of Economics, Bocconi University\\
    Summer 2019 & Dissertation Fellow, Federal Reserve Bank of Chicago\\
    2013--2015 & Research Assistant, Banca d'Italia\\
    \end{tabular}
    \section*{Education}
    \begin{tabular}{ll}
    2021 & Ph.D. in Economics, Northwestern University\\
     & Committee: M. Keller (chair), S. Okafor, L. Brandt\\
    2013 & Laurea Magistrale, \emph{summa cum laude}, Università di Bologna\\
    \end{tabular}
    \section*{Working Papers}
    ``Bank Branches and Small Firm Credit,'' with A. Rossi. Revise and resubmit, \emph{Journal of Finance}.

    ``Deposit Flight in a Currency Union,'' 2023.
    \section*{Invited Seminars}
    2023: London School of Economics, European Central Bank, Stockholm University\\
    2022: Toulouse School of Economics, Bank of England
    \section*{Referee Service}
    American Economic Review, Review of Financial Studies
    \end{document}
- id: res-tex
  format: tex
  jobs: [[Halliburton, Field Engineer II], [Petrobras, Drilling Engineering Trainee], [Society of Petroleum Engineers, Student Chapter President]]
  schools: [Texas A&M University, Universidade Federal do Rio de Janeiro]
  source: |
    \documentclass[margin]{res}
    \begin{document}
    \name{Rafael Nogueira Pinto}
    \address{Midland, TX \\ rafael@example.com}
    \begin{resume}
    \section{OBJECTIVE} A completions engineering position.
    \section{EDUCATION}
    {\bf Texas A\&M University}, College Station, TX \hfill 2019\\
    {\sl Master of Engineering}, Petroleum Engineering

    {\bf Universidade Federal do Rio de Janeiro}, Brazil \hfill 2015\\
    {\sl Bachelor of Science}, Mechanical Engineering
    \section{EXPERIENCE}
    {\sl Field Engineer II} \hfill 2019--present \\
    Halliburton, Production Enhancement, Odessa, TX
    \begin{itemize} \itemsep -2pt
    \item Pumped 1,400 fracturing stages with no lost-time incident.
    \end{itemize}
    {\sl Drilling Engineering Trainee} \hfill 2015--2017 \\
    Petrobras, Macaé, Brazil
    \begin{itemize}\item Planned casing for four pre-salt wells.\end{itemize}
    \section{LEADERSHIP}
    {\sl Student Chapter President}, Society of Petroleum Engineers \hfill 2018--2019
    \begin{itemize}\item Doubled membership to 240.\end{itemize}
    \end{resume}
    \end{document}
- id: deedy-robotics
  format: pdf
  jobs: [[Boston Dynamics, Controls Engineer], [iRobot, Robotics Intern], [Biorobotics Lab, Undergraduate Researcher]]
  schools: [Carnegie Mellon University, Georgia Tech]
  source: |
    <style>h1{font-size:30pt;font-weight:200;text-align:center}h2{font-weight:200;font-size:15pt;margin:10px 0 2px;color:#666}aside{width:32%}main{flex:1}small{color:#555}</style>
    <h1>Arjun Bhandari</h1><center>arjun@example.com | 412.555.0182</center><hr><div style="display:flex;gap:24px"><aside><h2>EDUCATION</h2><p><b>CARNEGIE MELLON UNIVERSITY</b></p><p>MS in Robotics</p><p><small>May 2021 | Pittsburgh, PA</small></p><br><p><b>GEORGIA TECH</b></p><p>BS in Mechanical Engineering</p><p><small>May 2019 | Atlanta, GA</small></p><p><small>Cum. GPA: 3.9 / 4.0</small></p><h2>COURSEWORK</h2><p><b>GRADUATE</b></p><p>Optimal Control</p><p>Computer Vision</p><h2>SKILLS</h2><p>C++ • Python • ROS</p></aside>
    <main><h2>EXPERIENCE</h2><p><b>BOSTON DYNAMICS</b> | Controls Engineer</p><p><small>July 2021 – Present | Waltham, MA</small></p><ul><li>Wrote the stair descent controller now on 1,000 robots.<li>Cut falls on wet floors by 70%.</ul><br>
    <p><b>IROBOT</b> | Robotics Intern</p><p><small>May 2020 – Aug 2020 | Bedford, MA</small></p><ul><li>Improved docking success from 93% to 99%.</ul>
    <h2>RESEARCH</h2><p><b>BIOROBOTICS LAB</b> | Undergraduate Researcher</p><p><small>Jan 2017 – May 2019 | Atlanta, GA</small></p><p>Worked with Prof. Dana Gold on a snake robot that climbs sand dunes.</p>
    <h2>AWARDS</h2><table><tr><td>2019<td>top 3/120<td>Capstone Design Expo<tr><td>2018<td>National<td>Goldwater Scholarship</table></main></div>
- id: europass-new
  format: pdf
  jobs: [[Continental Automotive Systems, Quality Engineer], [Dacia Groupe Renault, Process Technician]]
  schools: [Lucian Blaga University of Sibiu, Colegiul Tehnic Independența]
  source: |
    <style>h2{font-size:11pt;border-bottom:1px solid #888}small{color:#666}p{margin:3px 0}</style>
    <h1>Ioana Mureșan</h1><p><b>Date of birth:</b> 03/09/1991 | <b>Nationality:</b> Romanian | <b>Phone:</b> (+40) 700000000 | <b>Email:</b> ioana@example.ro</p>
    <h2>● WORK EXPERIENCE</h2>
    <p><small>01/03/2018 – CURRENT Sibiu, Romania</small></p><p><b>QUALITY ENGINEER</b> CONTINENTAL AUTOMOTIVE SYSTEMS</p>
    <ul><li>Handled 8D reports for three German car makers<li>Lowered customer returns from 14 to 3 ppm</ul>
    <p><b>Business or Sector</b> Manufacturing | <b>Department</b> Customer Quality</p><br>
    <p><small>15/07/2014 – 28/02/2018 Mioveni, Romania</small></p><p><b>PROCESS TECHNICIAN</b> DACIA GROUPE RENAULT</p><ul><li>Balanced the door assembly line</ul>
    <h2>● EDUCATION AND TRAINING</h2>
    <p><small>01/10/2010 – 01/07/2014 Sibiu, Romania</small></p><p><b>BACHELOR OF INDUSTRIAL ENGINEERING</b> Lucian Blaga University of Sibiu</p><p><b>Level in EQF</b> EQF level 6</p><br>
    <p><small>2006 – 2010</small></p><p><b>BACCALAUREATE DIPLOMA</b> Colegiul Tehnic Independența</p>
    <h2>● LANGUAGE SKILLS</h2><p>Mother tongue(s): <b>ROMANIAN</b></p>
    <table width=100%><tr><td><th>Listening<th>Reading<th>Writing<tr><th>ENGLISH<td>C1<td>C1<td>B2<tr><th>GERMAN<td>B1<td>B1<td>A2</table>
- id: hotel-sidebar
  format: pdf docx
  jobs: [[Mandarin Oriental, Front Office Manager], [Shangri-La Hotel, Duty Manager], [Banyan Tree Phuket, Guest Relations Officer]]
  schools: [Mahidol University International College, Les Roches]
  source: |
    <style>td{padding:12px}h2{font-size:12pt;color:#a70}</style>
    <table><tr><td width=68%><h1>Nattaya Srisuk</h1><p>Rooms division leader in luxury hotels</p><h2>Career Path</h2>
    <p><b>Front Office Manager</b></p><p>Mandarin Oriental – Bangkok, Thailand</p><p><i>11/2020 – Present</i></p><ul><li>Lead 46 colleagues for 331 rooms<li>Raised upsell revenue by THB 9 million a year</ul><br>
    <p><b>Duty Manager</b></p><p>Shangri-La Hotel – Singapore</p><p><i>02/2017 – 10/2020</i></p><ul><li>Handled night operations and two state visits</ul><br>
    <p><b>Guest Relations Officer</b></p><p>Banyan Tree Phuket – Phuket, Thailand</p><p><i>06/2014 – 01/2017</i></p><ul><li>Looked after returning villa guests</ul>
    <td style="background:#eee"><h2>Details</h2><p>nattaya@example.com</p><p>+66 81 000 0000</p><h2>Education</h2><p><b>Postgraduate Diploma in Hospitality</b></p><p>Les Roches</p><p>2014</p><br><p><b>BBA Tourism</b></p><p>Mahidol University International College</p><p>2012</p><h2>Languages</h2><p>Thai</p><p>English</p><p>Mandarin</p></table>
- id: it-contractor
  format: docx
  jobs: [[Wells Fargo, Sr. Java Developer], [Anthem Inc., Java/J2EE Developer], [Infosys, Systems Engineer]]
  schools: [Jawaharlal Nehru Technological University]
  source: |
    <p><b>Venkata Sai Kiran Reddy</b></p><p>Email: vskiran@example.com&#9;Phone: 704-555-0131</p>
    <p><b><u>PROFESSIONAL SUMMARY:</u></b></p><ul><li>Around 9 years of experience in design and development of web applications.<li>Strong experience with Spring Boot, Kafka and AWS.</ul>
    <p><b><u>TECHNICAL SKILLS:</u></b></p><table><tr><td>Languages<td>Java, SQL, TypeScript<tr><td>Databases<td>Oracle, MongoDB</table>
    <p><b><u>PROFESSIONAL EXPERIENCE:</u></b></p>
    <p><b>Client: Wells Fargo, Charlotte, NC&#9;Jan 2021 – Till Date</b></p><p><b>Role: Sr. Java Developer</b></p><p><b>Responsibilities:</b></p><ul><li>Developed 14 microservices for wire transfers.<li>Involved in migration from WebLogic to OpenShift.</ul><p><b>Environment:</b> Java 11, Spring Boot, Kafka, Jenkins</p>
    <p><b>Client: Anthem Inc., Norfolk, VA&#9;Mar 2018 – Dec 2020</b></p><p><b>Role: Java/J2EE Developer</b></p><p><b>Responsibilities:</b></p><ul><li>Implemented claims REST APIs handling 2 million calls a day.</ul><p><b>Environment:</b> Java 8, Hibernate, Oracle</p>
    <p><b>Infosys, Hyderabad, India&#9;Jun 2014 – Jul 2016</b></p><p><b>Role: Systems Engineer</b></p><ul><li>Fixed production defects in a billing system.</ul>
    <p><b><u>EDUCATION:</u></b></p><p>Bachelor of Technology in ECE, Jawaharlal Nehru Technological University, 2014</p>
- id: ms-template-retail
  format: docx pdf
  jobs: [[REI Co-op, Store Manager], [Eddie Bauer, Assistant Store Manager], [Safeway, Cashier]]
  schools: [Portland Community College]
  source: |
    <h1>Colby Nakamura-Reyes</h1><p>4567 Alder Street, Portland, OR 97205 | (503) 555-0100 | colby@example.com</p>
    <h2>Experience</h2><p>JUNE 2019 – PRESENT</p><h3>Store Manager | REI Co-op | Tualatin, OR</h3><p>Run a store with $21 million in sales and 85 staff. Lowered turnover from 48% to 26%.</p>
    <p>MARCH 2014 – MAY 2019</p><h3>Assistant Store Manager | Eddie Bauer | Portland, OR</h3><p>Wrote schedules, led floor sets and cut shrink by a third.</p>
    <p>2011 – 2014</p><h3>Cashier | Safeway | Beaverton, OR</h3><p>Served about 250 customers a shift.</p>
    <h2>Education</h2><p>JUNE 2013</p><h3>Associate of Arts | Portland Community College | Portland, OR</h3>
    <h2>Skills</h2><table width=100%><tr><td><ul><li>Profit and loss<li>Merchandising</ul><td><ul><li>Hiring<li>Inventory control</ul></table><h2>Activities</h2><p>Trail building with the Forest Park Conservancy</p>
- id: teacher-word
  format: docx
  jobs: [[Oakfield Primary Academy, Year 6 Teacher and Maths Lead], [St Mary's C of E Primary School, Class Teacher], [Camp America, Counsellor]]
  schools: [University of Exeter, Cardiff University]
  source: |
    <h1>Bethan Pritchard</h1><p>Swindon · 07700 900876 · bethan@example.co.uk</p>
    <h2>Teaching Posts</h2>
    <p><b>Year 6 Teacher and Maths Lead</b>&#9;Sept 2019 – present</p><p>Oakfield Primary Academy, Swindon</p><ul><li>Raised the share of pupils at the expected standard from 61% to 84%<li>Mentor two early career teachers</ul>
    <p><b>Class Teacher</b>&#9;Sept 2015 – Aug 2019</p><p>St Mary's C of E Primary School, Purton</p><ul><li>Taught a mixed Year 3 and 4 class of 32</ul>
    <h2>Other Work with Children</h2><p><b>Counsellor</b>&#9;Summer 2013</p><p>Camp America, Maine</p>
    <h2>Qualifications</h2><p><b>PGCE Primary with QTS</b>&#9;2015</p><p>University of Exeter</p><p><b>BA (Hons) History, 2:1</b>&#9;2014</p><p>Cardiff University</p>
    <h2>Recent CPD</h2><p>Mastery Specialist Programme, NCETM, 2022</p><p>Designated Safeguarding Lead training, Swindon Borough Council, 2021</p>
- id: un-development
  format: docx
  jobs: [[World Food Programme || World Food Programme (WFP), Monitoring and Evaluation Officer], [Save the Children International, MEAL Coordinator], [BRAC, Research Associate]]
  schools: [Institute of Development Studies, University of Dhaka]
  source: |
    <h1>Farhana Rahman</h1><p>Nationality: Bangladeshi | farhana@example.org</p>
    <h2>Key Qualifications</h2><p>Eleven years of measuring food security programmes in camps and flood zones.</p>
    <h2>Relevant Assignments</h2>
    <table><tr><td><b>From – To</b><td>March 2020 – present<tr><td><b>Organization</b><td>World Food Programme (WFP)<tr><td><b>Duty station</b><td>Cox's Bazar, Bangladesh<tr><td><b>Title</b><td>Monitoring and Evaluation Officer<tr><td><b>Achievements</b><td>Designed a quarterly survey of 3,200 refugee households.</table><p></p>
    <table><tr><td><b>From – To</b><td>May 2016 – February 2020<tr><td><b>Organization</b><td>Save the Children International<tr><td><b>Duty station</b><td>Juba, South Sudan<tr><td><b>Title</b><td>MEAL Coordinator<tr><td><b>Achievements</b><td>Set up a complaints line that closed 92% of cases in two weeks.</table><p></p>
    <table><tr><td><b>From – To</b><td>2012 – 2015<tr><td><b>Organization</b><td>BRAC<tr><td><b>Duty station</b><td>Dhaka, Bangladesh<tr><td><b>Title</b><td>Research Associate</table>
    <h2>Education</h2><p>MA Poverty and Development, Institute of Development Studies, UK, 2016</p><p>BSS Economics, University of Dhaka, Bangladesh, 2011</p>
    <h2>Countries of Work Experience</h2><p>Bangladesh, South Sudan, Uganda, Nepal</p>
- id: academic-biologist
  format: pdf docx
  jobs: [[University of Otago, Senior Lecturer], [University of Otago, Lecturer], [Max Planck Institute for Chemical Ecology, Postdoctoral Fellow], [Cornell University, Graduate Research Assistant]]
  schools: [Cornell University, Universidad de Costa Rica]
  source: |
    <style>body{font-family:serif}h2{font-size:11pt}td:first-child{width:90px}</style>
    <center><h1>Marisol Quesada-Vargas, Ph.D.</h1><p>Department of Zoology, University of Otago, Dunedin</p><p>marisol@example.ac.nz</p></center>
    <h2>ACADEMIC APPOINTMENTS</h2><table><tr><td>2021–<td>Senior Lecturer, Department of Zoology, University of Otago<tr><td>2016–2021<td>Lecturer, Department of Zoology, University of Otago<tr><td>2013–2016<td>Postdoctoral Fellow, Max Planck Institute for Chemical Ecology, Jena<tr><td>2008–2013<td>Graduate Research Assistant, Cornell University</table>
    <h2>EDUCATION</h2><table><tr><td>2013<td>Ph.D., Entomology, Cornell University<tr><td><td>Advisor: Prof. Helen Marsh<tr><td>2007<td>B.Sc., Biology, Universidad de Costa Rica</table>
    <h2>FUNDING</h2><table><tr><td>2022–2025<td>Marsden Fund, Principal Investigator, “Scent and deception in alpine moths” ($870,000)<tr><td>2014–2016<td>Humboldt Research Fellowship, Alexander von Humboldt Foundation</table>
    <h2>REFEREED ARTICLES</h2><p>Quesada-Vargas M, Tan L (2023). Moths learn floral scent in one trial. <i>Ecology Letters</i> 26: 112–120.</p><p>Marsh H, Quesada-Vargas M (2014). Plant volatiles at night. <i>Oecologia</i> 174: 55–63.</p>
    <h2>STUDENTS SUPERVISED</h2><table><tr><td>2020–2024<td>Liam Tan, Ph.D. (now at Landcare Research)<tr><td>2019–2021<td>Aroha Ngata, M.Sc.</table>
- id: executive-cfo
  format: pdf docx
  jobs: [[Brightwater Foods, Chief Financial Officer], [General Mills, "Vice President, Finance"], [General Mills, Director of Financial Planning & Analysis], [Deloitte & Touche, Audit Senior], [Second Harvest Heartland, Treasurer]]
  schools: [Kellogg School of Management || Northwestern University, St. Olaf College]
  source: |
    <style>h2{background:#dde;text-align:center;font-size:11pt}p{margin:3px 0}</style>
    <center><h1>Patricia Lindgren, CPA</h1><p>Edina, MN | plindgren@example.com</p><p><b>CHIEF FINANCIAL OFFICER</b></p><p>Private Equity | Turnarounds | M&amp;A</p></center>
    <h2>EXECUTIVE EXPERIENCE</h2><p class=row><span><b>Brightwater Foods</b> – Minneapolis, MN</span><span>2018 to Present</span></p><p><i>$640M maker of frozen meals with 1,900 employees</i></p><p><b>Chief Financial Officer</b></p><p>Recruited by the sponsor to restore lender confidence. Direct a staff of 54.</p><ul><li>Refinanced $310M of debt and saved $7M a year in interest.</ul>
    <p class=row><span><b>General Mills</b> – Golden Valley, MN</span><span>2003 to 2018</span></p><p><b>Vice President, Finance</b> (2012 to 2018)</p><ul><li>Led diligence on an $820M acquisition.</ul><p><b>Director of Financial Planning &amp; Analysis</b> (2003 to 2012)</p><ul><li>Replaced the annual budget with a rolling forecast.</ul>
    <h2>EARLY CAREER</h2><p><b>Audit Senior</b>, Deloitte &amp; Touche, Chicago, IL</p>
    <h2>BOARD SERVICE</h2><p><b>Treasurer</b>, Second Harvest Heartland, 2019 to Present</p>
    <h2>EDUCATION</h2><p><b>MBA</b>, Kellogg School of Management, Evanston, IL</p><p><b>BA, Economics</b>, St. Olaf College, Northfield, MN</p>
- id: campus-leader
  format: docx pdf
  jobs: [[Goldman Sachs, Summer Analyst], [Howard University Office of Admissions || Howard University, Campus Tour Guide], [National Association of Black Accountants, Vice President], [Alternative Spring Break, Site Coordinator]]
  schools: [Howard University, Universidad Carlos III de Madrid]
  source: |
    <style>h2{font-size:10pt;border-bottom:1px solid}</style>
    <center><h1>Jordan Whitfield</h1><p>Washington, DC | jordan@example.edu</p></center>
    <h2>EDUCATION</h2><p class=row><b>Howard University</b><span>Washington, DC</span></p><p class=row><span>BBA in Finance, GPA 3.8</span><span>Expected May 2026</span></p><p>Relevant Coursework: Valuation, Derivatives, Intermediate Accounting</p><p class=row><b>Universidad Carlos III de Madrid</b><span>Madrid, Spain</span></p><p class=row><span>Study abroad</span><span>Spring 2024</span></p>
    <h2>WORK EXPERIENCE</h2><p class=row><span><b>Goldman Sachs</b>, <i>Summer Analyst</i>, New York, NY</span><span>Jun – Aug 2024</span></p><ul><li>Built a comparables model for a $2B packaging deal</ul><p class=row><span><b>Howard University Office of Admissions</b>, <i>Campus Tour Guide</i></span><span>Sep 2022 – Present</span></p><ul><li>Give three tours a week to groups of 40</ul>
    <h2>LEADERSHIP &amp; CAMPUS INVOLVEMENT</h2><p class=row><span><b>National Association of Black Accountants</b>, <i>Vice President</i></span><span>2023 – Present</span></p><ul><li>Raised $18,000 from six sponsors</ul><p class=row><span><b>Alternative Spring Break</b>, <i>Site Coordinator</i></span><span>Mar 2023</span></p><ul><li>Took 45 students to rebuild homes in New Orleans</ul>
    <h2>SKILLS &amp; INTERESTS</h2><p><b>Technical:</b> Excel, Bloomberg</p><p><b>Interests:</b> Chess, sneaker resale</p>
- id: musician
  format: pdf docx
  jobs: [[Winnipeg Symphony Orchestra, Associate Principal Cello], [Symphony Nova Scotia, Section Cello], [Canadian Mennonite University, Sessional Instructor], [Sistema Winnipeg, Teaching Artist]]
  schools: [The Juilliard School, McGill University]
  source: |
    <style>body{font-family:serif}h2{text-align:center;font-size:12pt;font-variant:small-caps}table{width:100%}td:last-child{text-align:right}</style>
    <center><h1>Élodie Marchand, cello</h1><p>elodie@example.ca</p></center>
    <h2>Orchestral Positions</h2><table><tr><td>Winnipeg Symphony Orchestra<td>Associate Principal Cello<td>2018–present<tr><td>Symphony Nova Scotia<td>Section Cello<td>2015–2018</table>
    <h2>Teaching</h2><table><tr><td>Canadian Mennonite University<td>Sessional Instructor<td>2019–present<tr><td>Sistema Winnipeg<td>Teaching Artist<td>2018–2021</table>
    <h2>Education</h2><table><tr><td>The Juilliard School<td>Master of Music<td>2015<tr><td>McGill University<td>Bachelor of Music<td>2013</table>
    <h2>Principal Teachers</h2><p>Matt Hartley, Joel Kessler, Denise Roy</p><h2>Competitions</h2><table><tr><td>Canadian Music Competition<td>First Prize<td>2012</table>
- id: agronomist-two-column
  format: pdf
  jobs: [[Olam Agri, Regional Agronomist], [Ghana Cocoa Board, Extension Officer], [Blue Skies, Farm Assistant]]
  schools: [Wageningen University & Research, Kwame Nkrumah University of Science and Technology]
  source: |
    <style>h2{font-size:13pt;border-bottom:3px solid}h3{margin:8px 0 0;font-weight:400;font-size:12pt}.c{color:#08c;font-weight:700}small{color:#666}main{width:58%}aside{flex:1}</style>
    <h1>KWABENA OFORI</h1><p class=c>Agronomist | Smallholder programmes</p><p><small>kwabena@example.com &emsp; Kumasi, Ghana</small></p><div style="display:flex;gap:30px"><main><h2>EXPERIENCE</h2>
    <h3>Regional Agronomist</h3><p class=c>Olam Agri</p><p><small>2020 - Ongoing &emsp; Tamale, Ghana</small></p><p>Global trader of grains and oilseeds</p><ul><li>Lifted rice yields of 6,000 farmers from 2.8 to 4.1 tonnes a hectare</ul>
    <h3>Extension Officer</h3><p class=c>Ghana Cocoa Board</p><p><small>2014 - 2018 &emsp; Sefwi Wiawso</small></p><ul><li>Taught hand pollination in 32 villages</ul><h3>Farm Assistant</h3><p class=c>Blue Skies</p><p><small>2013 - 2014 &emsp; Nsawam</small></p>
    <h2>EDUCATION</h2><h3>MSc Plant Sciences</h3><p class=c>Wageningen University &amp; Research</p><p><small>2018 - 2020</small></p><h3>BSc Agriculture</h3><p class=c>Kwame Nkrumah University of Science and Technology</p><p><small>2009 - 2013</small></p></main>
    <aside><h2>KEY ACHIEVEMENTS</h2><p><b>Seed Loan Scheme</b></p><p>Reached 96% repayment in its second season</p><br><p><b>Radio Host</b></p><p>Answered farmers' calls each week in Dagbani</p><h2>SKILLS</h2><p>Soil testing &emsp; QGIS &emsp; Field trials</p><h2>PASSIONS</h2><p><b>Beekeeping</b></p><p><b>Highlife guitar</b></p></aside></div>
- id: canva-marketer
  format: pdf
  jobs: [[Glossier, Social Media Manager], [Refinery29, Content Producer], [Wieden+Kennedy, Account Coordinator]]
  schools: [Fashion Institute of Technology]
  source: |
    <style>h1{font-size:30pt;letter-spacing:5px;font-weight:400}h2{font-size:11pt;letter-spacing:3px}aside{width:30%;background:#f3e6e0;padding:14px}main{padding:14px;flex:1}h3{margin:10px 0 0;font-size:10pt}</style>
    <h1>NOELLE PARK</h1><p>SOCIAL MEDIA MANAGER</p><div style="display:flex"><aside><h2>CONTACT</h2><p>212-555-0119</p><p>noelle@example.com</p><p>Brooklyn, NY</p><h2>EDUCATION</h2><p><b>BS Advertising and Marketing Communications</b></p><p>Fashion Institute of Technology</p><p>2012 - 2016</p><h2>EXPERTISE</h2><p>Paid social</p><p>Influencer programs</p><p>Copywriting</p></aside>
    <main><h2>PROFILE</h2><p>I grow audiences that buy things, and I can show the numbers.</p><h2>WORK EXPERIENCE</h2>
    <h3>SOCIAL MEDIA MANAGER</h3><p><i>Glossier / 2021 - Present</i></p><ul><li>Took TikTok from 200K to 1.1M followers in eighteen months<li>Manage a creator budget of $600K</ul>
    <h3>CONTENT PRODUCER</h3><p><i>Refinery29 / 2018 - 2021</i></p><ul><li>Produced a weekly video series with 40M views</ul>
    <h3>ACCOUNT COORDINATOR</h3><p><i>Wieden+Kennedy / 2016 - 2018</i></p><ul><li>Kept schedules for two national campaigns</ul></main></div>
- id: welder-rules
  format: txt
  jobs: [[Austal, Coded Welder], [Monadelphous, Boilermaker], [Civmec, Apprentice Boilermaker]]
  schools: [South Metropolitan TAFE]
  source: |
    Dean Marsh
    0400 000 000

    [ PROFILE ]
    Welder with ten years on aluminium hulls.

    [ TIME ON THE TOOLS ]
    2019 - now: Austal (Henderson) - Coded Welder
    Weld aluminium hull plate to class standards.
    2016 - 2019: Monadelphous (Karratha) - Boilermaker
    Repaired chutes during shutdowns.
    2012 - 2016: Civmec (Henderson) - Apprentice Boilermaker

    [ TRADE SCHOOL ]
    Certificate III in Engineering, South Metropolitan TAFE, 2016

    [ PEOPLE WHO KNOW MY WORK ]
    Greg Hall, Workshop Supervisor, Austal
    Tina Voss, Project Manager, Monadelphous
- id: consultant-clients
  format: txt
  jobs: [[Capgemini, SAP Consultant], [Wipro, Associate Consultant]]
  schools: [Anna University]
  source: |
    Karthik Raman
    karthik@example.in

    WORK EXPERIENCE
    Capgemini, Chennai
    SAP Consultant, Jan 2019 - Present

    Client: Unilever
    Role: Functional Lead
    Duration: Jan 2021 - Present
    - Configured pricing for 14 countries

    Client: Michelin
    Role: Analyst
    Duration: Jan 2019 - Dec 2020
    - Wrote 40 functional specifications

    Wipro, Bengaluru
    Associate Consultant, 2016 - 2018
    - Resolved order-to-cash tickets

    EDUCATION
    B.Tech, Anna University, 2016
- id: attorney-admissions
  format: pdf docx
  jobs: [[Sidley Austin LLP, Associate], [U.S. District Court for the District of Oregon, Law Clerk || Law Clerk to the Hon. Ann Reyes]]
  schools: [Northwestern Pritzker School of Law, Reed College]
  source: |
    <h1>Paula Okun</h1><p>paula@example.com</p><h2>Education</h2><p class=row><b>Northwestern Pritzker School of Law</b><span>Chicago, IL</span></p><p>J.D., cum laude, May 2016</p><p>Articles Editor, Northwestern University Law Review</p>
    <p class=row><b>Reed College</b><span>Portland, OR</span></p><p>B.A. in Philosophy, 2011</p><h2>Experience</h2><p class=row><b>Sidley Austin LLP</b><span>Chicago, IL</span></p><p class=row><i>Associate</i><span>2018 – present</span></p><p>Draft appellate briefs in insurance disputes.</p>
    <p class=row><b>U.S. District Court for the District of Oregon</b><span>Eugene, OR</span></p><p class=row><i>Law Clerk to the Hon. Ann Reyes</i><span>2016 – 2018</span></p><p>Prepared bench memoranda.</p>
    <h2>Bar Admissions</h2><p>Illinois, 2016</p><p>Seventh Circuit Court of Appeals, 2019</p><h2>Professional Associations</h2><p>Member, Chicago Bar Association, 2018 – present</p><p>Member, American Bar Association, 2016 – present</p>
- id: actor-credits
  format: pdf docx
  jobs: [[Dishoom, Host], [Ambassador Theatre Group, Box Office Assistant]]
  schools: [Guildhall School of Music and Drama]
  source: |
    <style>td{padding:2px 30px 2px 0}</style><h1>Femi Clarke</h1><p>femi@example.co.uk</p><h2>Employment</h2><table><tr><td>Host<td>Dishoom<td>London<td>2021 – 2024<tr><td>Box Office Assistant<td>Ambassador Theatre Group<td>Woking<td>2017 – 2018</table>
    <h2>Education</h2><table><tr><td>BA Acting<td>Guildhall School of Music and Drama<td>2021</table><h2>Workshops Attended</h2><table><tr><td>Stage Combat<td>British Academy of Dramatic Combat<td>2022<tr><td>Clowning<td>Spymonkey<td>2023</table>
- id: form-inline
  format: txt
  jobs: [[Emirates Flight Catering, Storekeeper], [Lulu Hypermarket, Stock Assistant]]
  schools: [University of Calicut]
  source: |
    CURRICULUM VITAE
    Name: Shameer Ali
    Post applied for: Warehouse Supervisor

    WORK EXPERIENCE
    1) Position: Storekeeper
       Company: Emirates Flight Catering, Dubai
       Period: 2018 to 2024
       Reporting to: Logistics Manager
       Reason for leaving: Contract ended
    2) Position: Stock Assistant
       Company: Lulu Hypermarket, Sharjah
       Period: 2014 to 2018
       Reporting to: Store Manager

    EDUCATION
    B.Com, University of Calicut, 2013

    PASSPORT DETAILS
    Place of issue: Kozhikode
    Valid: 2019 to 2029
- id: career-break
  format: md
  jobs: [[Zalando, Product Analyst], [Deloitte, Consultant]]
  schools: [University of Warsaw]
  source: |
    # Ola Nowak
    Product Analyst at Zalando

    ## Experience
    **Zalando** — Product Analyst (2022–present)
    *Checkout team*
    - Designed 30 experiments

    Tech stack: Python, BigQuery, Looker

    **Key achievements**
    - Raised conversion by 2%

    **Deloitte** — Consultant (2016–2020)

    **Selected engagements**
    - **National rail operator**: built a fare model
    - **Retail bank**: sized a branch closure plan

    ## Conferences
    - Speaker, PyData Berlin, 2023
    - Attendee, Strata London, 2019

    ## Education
    **University of Warsaw** — MA Economics (2016)
- id: radiographer-form
  format: docx pdf
  jobs: [[Netcare, Senior Radiographer], [Groote Schuur Hospital, Radiographer], [Western Cape Department of Health, Community Service Radiographer]]
  schools: [Cape Peninsula University of Technology, Rustenburg Girls' High School]
  source: |
    <h1>Curriculum Vitae of Lindiwe Dube</h1><h2>Educational Qualifications</h2><table><tr><td>Institution<td>Cape Peninsula University of Technology<tr><td>Qualification<td>BTech Radiography<tr><td>Year<td>2012<tr><td>Last school attended<td>Rustenburg Girls' High School<tr><td>Highest grade<td>Matric</table>
    <h2>Work Experience</h2><table><tr><td>Name of company<td>Netcare<tr><td>Position held<td>Senior Radiographer<tr><td>Period<td>2019 – date<tr><td>Duties<td>Run CT and trauma lists on night shifts.
    <tr><td>Name of company<td>Groote Schuur Hospital<tr><td>Position held<td>Radiographer<tr><td>Period<td>2014 – 2019<tr><td>Name of company<td>Western Cape Department of Health<tr><td>Position held<td>Community Service Radiographer<tr><td>Period<td>2013</table>
- id: lowercase-phone
  format: txt
  jobs: [[walmart, cashier], [taco bell, shift lead]]
  schools: [central high school]
  source: |
    jordan price
    555-0100

    work experience
    cashier, walmart, 2022-2024
    ran a register and handled returns
    shift lead, taco bell, 2019-2022
    opened the store and counted the drawers

    education
    central high school, diploma, 2019
- id: coach-boards
  format: pdf docx
  jobs: [[Gonzaga University, Assistant Rowing Coach], [Pocock Rowing Center, Head Junior Coach]]
  schools: [University of Washington]
  source: |
    <h1>Kate Brandt</h1><p>kate@example.com</p><h2>Coaching</h2><p><b>Assistant Rowing Coach</b></p><p>Gonzaga University | Spokane, WA | 2019 – Present</p><ul><li>Recruit 12 athletes a year</li></ul><p><b>Head Junior Coach</b></p><p>Pocock Rowing Center | Seattle, WA | 2014 – 2019</p><ul><li>Grew the squad to 90</li></ul>
    <h2>Race Results</h2><p>Gold Medal, Head of the Charles, 2013</p><p>Finalist, Henley Royal Regatta, 2012</p><h2>Education</h2><p>University of Washington, B.A. Psychology, 2013</p><h2>Media</h2><p>Guest, Rowing Chat Podcast, 2021</p>
