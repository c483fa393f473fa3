# Each value is a regular expression's alternatives, separated by commas; letter case is ignored.
# The headings anchor a page's reading order, and weight the labeller's choice of section. It needs none of them.

headings:  # matched by their letters alone; up to three `qualifiers` may come first
  work: >-
    experiences?, employment, employment (history|record|details), work history, career history, career, work,
    (professional|work|career) background, (professional|job|occupational) history, internships?, positions?( held)?,
    appointments, rotations, placements, practicum, military service, volunteering, volunteer, leadership,
    engagements, where ive worked, experience details, student teaching, work summary, organi[sz]ational scan
  education: >-
    education, educational (background|qualifications?|history|details), academics?, degrees, schooling, studies,
    academic (background|qualifications?|history|details|record|credentials|profile), education history, education details
  projects: >-
    projects?, portfolio, open source( contributions| work)?, project (experience|work|details), projects undertaken,
    case studies, selected work
  skills: >-
    skills?, skill set, competenc(i?es|e), technologies, tools, expertise, proficienc(y|ies), tech(nical)? stack, strengths,
    programming( languages)?, speciali?ties, capabilities, abilities, toolbox, software, skills summary, knowledge
  achievements: >-
    awards?, honou?rs, achievements?, accomplishments, certifications?, certificates?, licen[sc]es?, licensure,
    publications, patents, talks, presentations, grants, scholarships, fellowships, recognitions?, credentials,
    most proud of, distinctions, highlights, training, courses, development, registrations?
  summary: summary, profile, objective, about( me)?, statement, overview, summary of qualifications, bio, introduction
  other: >-
    interests, hobbies, languages?, references?, referees, contacts?( me| info| information| details)?, profiles, links,
    personal (details|information|data|info), (additional|other) information, declaration, affiliations, memberships?,
    activities, coursework, social( media)?, passions, miscellaneous, additional, extracurriculars?, involvement, websites?

qualifiers: >-
  professional, work, working, relevant, related, selected, select, key, core, technical, other, additional, recent, previous,
  prior, earlier, early, my, top, personal, academic, side, notable, major, career, clinical, nursing, teaching, sales, research,
  industry, industrial, volunteer, leadership, management, computer, it, soft, hard, areas?, of, invited, executive, internship,
  engineering, design, community, extracurricular, military, university, college, higher, practical, language, software,
  digital, employment, business, marketing, featured, continuing, conference, job, healthcare, finance, legal, freelance

captions:  # of a row in a job that is written as a form, before a colon or in a cell of their own
  employer: employer, company, organi[sz]ation, (employer|company|organi[sz]ation) name, name of (the )?(employer|company|organi[sz]ation)
  title: title, job title, position( held| title)?, designation, role, post( held)?, occupation
  location: location, duty station, (job|work) location, place of work, city, country
  client: client( name)?, customer
  date: dates?, period, duration, from ?[-–/] ?to, tenure, (dates|period) of employment

languages:  # frequent words and headings that belong to one language
  English: the, and, of, with, for, to, at, by, from, that, experience, education, skills, university, present
  Spanish: y, el, los, las, del, con, para, una, experiencia, formación, educación, idiomas, habilidades, conocimientos, descripción
  Portuguese: com, uma, em, dos, não, experiência, formação, educação, competências, desenvolvimento
  French: et, le, les, des, du, pour, avec, une, dans, expériences?, compétences, langues, professionnelles?
  German: und, der, das, mit, für, von, bei, zur, eine[nrs]?, berufserfahrung, ausbildung, kenntnisse, fähigkeiten
  Italian: di, il, della, delle, nel, gli, esperienz[ae], istruzione, formazione, competenze, lingue
  Dutch: het, een, voor, bij, werkervaring, opleiding(en)?, vaardigheden, talen, heden
  Polish: oraz, dla, się, doświadczenie, wykształcenie, umiejętności, języki, obecnie
  Turkish: ve, ile, için, bir, deneyimi?, eğitim, beceriler, yetenekler
  Indonesian: dan, yang, untuk, dengan, pengalaman, pendidikan, keahlian
  Swedish: och, för, att, som, arbetslivserfarenhet, utbildning, färdigheter
