# The candidate's questions at the end. A question takes the subject with the nearest examples and keywords. It gets
# the nearest line of the posting that matches `posting_pattern`, in patterns.yaml, or else with one of `replies`.
# Nothing here may state a fact about the employer.
role:
  keywords: normal week involve duties stack caseload accounts territory
  examples:
    - What will I be doing day to day?
    - Which tasks take up most of the week?
    - What kind of clients or cases would I handle?
    - Which software and equipment do you use?
    - Is this a new position or a replacement?
    - What would I own?
    - What would my first month be spent on?
    - How much of the job is hands-on?
    - How would I split my time?
    - What does a typical day look like in this role?
    - What would I be working on?
    - What are the main responsibilities?
    - What would my first project be?
    - Why is this position open?
    - Which tools and systems would I use?
    - How is the department's budget divided?
    - What budget would I have to spend?
  replies: ["I can't add to what's written about the job, so ask the hiring manager for a real week in it."]
success:
  keywords: evaluated judged review quota goals expectations metrics months
  examples:
    - What should I have accomplished in my first six months?
    - How are people evaluated?
    - What does a great first year look like?
    - Which numbers would I be judged on?
    - What makes someone excel in this position?
    - How often are performance reviews?
    - What results do you expect early on?
    - How would I know that I'm doing a good job?
    - What does success look like in the first ninety days?
    - How is performance measured?
    - What would you want me to have achieved after a year?
    - What sets the best people in this role apart?
    - What are the targets for this job?
  replies: ["I don't know how they'll measure this job, so keep that one for the hiring manager."]
challenges:
  keywords: difficult obstacle fix worry risk pain frustrating
  examples:
    - What's the most difficult issue you're facing right now?
    - What is the group struggling with?
    - What are the main pain points?
    - What's likely to get in my way?
    - What went wrong for the last person in this job?
    - Which problems need attention first?
    - What would you change about how things work today?
    - What's the biggest challenge facing the team?
    - What's the hardest part of this job?
    - Which problem do you most need this person to solve?
    - Why do people struggle in this role?
  replies: ["I'd only be guessing at their problems. Ask them, and follow up on what they say."]
team:
  keywords: colleagues coworkers engineers nurses crew size
  examples:
    - Who else is on the team?
    - Who would my closest colleagues be?
    - How large is the department?
    - How experienced is the rest of the group?
    - How is work divided among the staff?
    - Would I work alone or with others?
    - Would anyone report to me?
    - How many people are on the team?
    - How big is the team?
    - Who would I be working with?
    - How is the team structured?
    - How does the team work with other departments?
    - What's the staffing ratio?
  posting_pattern: posting_team
  replies: ["I have no details of the team, so keep that one for the real interview."]
manager:
  keywords: boss supervisor principal
  examples:
    - What's the boss like to work for?
    - How hands-on is the director?
    - How often would I meet with my manager?
    - Who leads the department?
    - How much autonomy does management give?
    - Who would I answer to?
    - Who would be my supervisor?
    - Who would I report to?
    - What's the manager's leadership style?
    - How do managers give feedback?
  posting_pattern: posting_manager
  replies: ["I don't know the manager. That's one to put to them directly."]
growth:
  keywords: courses conferences learn develop promoted advance progress certification preceptor supernumerary induction
  examples:
    - Where could this job lead?
    - Can I move up into management?
    - How will I be trained when I join?
    - Would I have a mentor?
    - Do you pay for qualifications or study?
    - Are there chances to learn new skills?
    - Do you promote from within?
    - How long is the training period?
    - Is there support for professional development?
    - What are the opportunities for growth and promotion?
    - What training and mentoring do you offer?
    - What does onboarding or orientation look like?
    - What's the career path from here?
    - How do you support new hires?
    - What supervision and coaching would I get at first?
  posting_pattern: posting_growth
  replies: ["I have nothing on training or promotion. Ask them what the last person in the job went on to do."]
culture:
  keywords: atmosphere morale turnover diversity balance vibe
  examples:
    - Do colleagues socialize and support each other?
    - Are people happy here?
    - How is the work life balance?
    - What kind of person fits in?
    - How are decisions and conflicts handled?
    - Is it a friendly place?
    - What's staff turnover like?
    - What is it like to work here?
    - What's the culture like?
    - How would you describe the work environment?
    - How does the team handle mistakes and disagreement?
    - How long do people tend to stay?
    - What are the company's values?
  replies: ["I can't speak for what it's like there. Ask them for a recent example."]
company:
  keywords: plans strategy vision future market customers funding expand
  examples:
    - What's the long-term vision for the organization?
    - Where will the company be in three years?
    - Is the business profitable and growing?
    - Who are your main competitors?
    - How are industry changes affecting you?
    - Are any new products or locations planned?
    - What's the strategy for next year?
    - What are your plans for the business?
    - Where is the company heading in the next few years?
    - What's on the product roadmap?
    - How do you compete with your rivals?
    - What are the organization's priorities this year?
    - How is the business doing financially?
  replies: ["I have no inside knowledge of their plans, so save that for them."]
process:
  keywords: decision decide offer stage references
  examples:
    - What comes after this interview?
    - What's the rest of the hiring process?
    - How soon will you let me know?
    - Who else will I meet?
    - Are you interviewing many other candidates?
    - Do you need anything else from me?
    - When do you want someone to start?
    - When will you decide?
    - What are the next steps?
    - When can I expect to hear back?
    - How many more interview rounds are there?
    - When would the job start?
    - What's the hiring timeline?
  posting_pattern: posting_process
  replies: ["Here, the next step is your report. In the real interview, ask for a date."]
feedback:
  keywords: doubts worried hesitation answers clarify
  examples:
    - Am I a good fit for what you need?
    - How do I compare with the other candidates?
    - Is anything missing from my experience?
    - What could I have answered better?
    - Would you hire me?
    - What do you think of me so far?
    - Is there anything about my answers that I should improve?
    - How did I do?
    - Do you have any concerns about my fit?
    - Is there anything in my background that gives you pause?
    - Did I get the job?
    - Do you have any reservations about me?
  quotes_posting: false
  replies: ["My feedback will all be in your report, in a moment."]
interviewer:
  keywords: enjoy favorite personally
  examples:
    - What do you enjoy about your job?
    - What's your own role here?
    - How did you end up here yourself?
    - What's your favorite thing about this place?
    - What do you wish you had known before you joined?
    - What's your background?
    - What has kept you here?
    - What do you like most about working here?
    - How long have you been with the company?
    - Why did you join?
    - Are you a real person?
  quotes_posting: false
  replies: ["I'm an automated practice interviewer, so I've never worked there. A real one will have an answer."]
pay:
  keywords: wage hourly rate money negotiable earn OTE
  examples:
    - How much would I make?
    - What's the starting wage?
    - What's the budget for this position?
    - Is the offer open to negotiation?
    - Is overtime paid extra?
    - When are salaries reviewed?
    - What's the salary?
    - How much does it pay?
    - Is there a bonus or commission?
    - Do you offer stock options?
    - What's the compensation range?
    - How often are raises given?
  posting_pattern: posting_pay
  replies: ["I have no figure for the pay, and I won't invent one. The recruiter can give you the range."]
benefits:
  keywords: retirement 401k holidays sick dental perks maternity PTO
  examples:
    - Do you provide medical insurance?
    - How much annual leave is there?
    - Is sick leave paid?
    - What perks come with the job?
    - What's in the benefits package?
    - Is there help with childcare or relocation?
    - Do you contribute to a retirement plan?
    - What are the benefits?
    - How much vacation do I get?
    - Is there health insurance or a pension?
    - What's the parental leave policy?
    - How much paid time off is there?
  posting_pattern: posting_benefits
  replies: ["I have nothing on benefits or leave. The recruiter is the one to ask."]
schedule:
  keywords: hybrid overtime flexible home rota location
  examples:
    - When does the working day begin and end?
    - Is working from home allowed?
    - Are the hours flexible?
    - Do people often stay late?
    - Where would I be based?
    - How many hours a week is it?
    - Is it full time?
    - Is the job hybrid or in person?
    - What are the working hours?
    - Can I work remotely?
    - Would I have to work nights or weekends?
    - How are shifts scheduled?
    - Is it a day shift or a night shift?
    - How much travel or on-call is there?
    - How many days are in the office?
  posting_pattern: posting_schedule
  replies: ["I have nothing on hours or location, so check that with the recruiter."]
basics:
  examples:
    - What industry is this company in?
    - What's your product?
    - Who are you people, as a company?
    - What's the name of this position again?
    - What kind of business is this?
    - What is it that you make here?
    - What does the company do?
    - What do you guys sell?
    - Which job is this interview for?
  quotes_posting: false
  replies: ["That's one to look up before the real interview."]
other:
  examples: []
  replies: ["I don't have that information, so keep it for the real employer.", "I'd only be guessing at that one."]
