# docs/content.md describes the form of a case.

dental-discovery:
  title: A first sales call
  format: Sales role-play
  level: junior
  roles: [sales]
  brief: You sell scheduling software, and I'll play your prospect. I manage three dental clinics, and I've given you ten minutes, though I think we're fine.
  ask: What would you like to ask me about my clinics?
  facts:
    the problem: About fifteen patients a week don't turn up, and my receptionists spend hours phoning reminders. | What's your biggest challenge? | Do you have many no-shows? | What isn't working well at the moment? | Do patients skip appointments? | What takes up your front desk's time? | pain frustration missed cancellations headache
    the cost of the problem: An empty slot costs us about two hundred dollars. | What does that cost you? | What's the impact on revenue? | How much is a missed appointment worth? | What do empty chairs cost? | lose money
    the decision: I recommend, but Doctor Shah, the owner, signs. | Who makes the decision? | Who else is involved in buying? | Are you the one who would buy this? | Who has the final say? | sign approve stakeholder boss owner
    the current system: We use a desktop calendar, and phone each patient the day before. | How do you handle scheduling today? | What software do you use? | How do patients make appointments? | How do you send reminders? | process tool book now currently calendar
    the budget: Nothing is set aside, but the owner pays for what earns its keep. | Have you put money aside for software?
    the deadline: We open a fourth clinic in three months, so I'd want it settled by then. | When would you want something in place? | Are you planning to grow? | expand
  stages:
    pitch:
      ask: We lose fifteen appointments a week, at two hundred dollars each. But your product is nine hundred a month, which sounds expensive. What do you say?
      plainly: Why should I pay that much?
      hint: Put the price beside what the problem costs me.
      points:
      - Acknowledge the concern, and ask what lies behind it. | What would you want to know about my objection?
      - Compare the price with about twelve thousand dollars lost each month. | What is the problem costing me?
      - Offer evidence or a trial, rather than a discount. | Why should I believe that it works?
      deeper: What if a rival is half your price?
    close:
      ask: That's interesting. Send me some information, and I'll think about it. What do you say?
      plainly: How do you end this call?
      hint: Find out what there is to think about.
      points:
      - Ask what is still holding the buyer back. | What might I not be telling you?
      - Bring in the owner, who makes the decision. | Who else needs to be convinced?
      - Agree a specific next step, with a date. | What happens after we hang up?
      deeper: What do you do if I then go quiet?

renewal-at-risk:
  title: A renewal at risk
  format: Sales role-play
  level: mid
  roles: [customer-success, sales]
  brief: I'll play the new operations director at your biggest account. Our contract ends in two months, and I'm inclined not to renew.
  ask: What would you ask me before arguing for the renewal?
  facts:
    the reason: I've been told to cut costs, and nobody can show me what your product does for us. | Why are you thinking of leaving? | What's not working for you? | Why don't you want to renew? | Is it the price or the product? | cancel unhappy concern value
    usage: We pay for two hundred seats and use eighty. Dispatch relies on it, and the rest were never trained. | How is your team using the product? | How many people use it? | Which departments use it? | Are all the licenses in use? | adoption logging users seats trained
    the goal: I'm judged on late deliveries, which I have to cut by a fifth. | What are your priorities this year? | What are you measured on? | What matters most to you in this role?
    competitors: A rival has quoted thirty percent less. | Are you looking at alternatives? | Have you had another quote? | Who else are you talking to? | vendors options switch
    past support: A reporting bug took you three months to fix. | How has our support been? | Have we let you down? | Have you had problems with us? | tickets issues service bugs
    the decision: I decide, with the finance chief, in four weeks. | Who makes the decision, and when? | When will you decide? | Who else has a say? | sign approve
  stages:
    response:
      ask: We use eighty of two hundred seats, I need fewer late deliveries, and your rival is cheaper. Why should I stay?
      plainly: What's your case for renewing?
      hint: Start from my goal, rather than your features.
      points:
      - Own the poor adoption, without arguing or attacking the rival. | What's your part in those empty seats?
      - Tie the product to late deliveries, with the account's own data. | What does it do for my goal?
      - Propose a short plan with a measurable result before the decision. | What could you show me in a month?
      deeper: What if the data shows no benefit?
    negotiation:
      ask: I'll sign today for thirty percent off. What do you say?
      plainly: How do you answer my demand for a discount?
      hint: There's more to change than the price of a seat.
      points:
      - Fit the seats to real use, rather than cutting the unit price. | How else could my bill come down?
      - Trade any concession for something, such as a longer term. | What would you want in return?
      - Promise only what is approved, and agree regular reviews. | What can you commit to today?
      deeper: When would you let this account go?

missed-delivery:
  title: A missed delivery
  format: Upset customer
  level: junior
  roles: [customer-support, customer-success, general]
  brief: I'll play your customer, and I'm furious. I took a day off for a delivery that never came, for the second time.
  ask: What would you ask me, so that you can help?
  facts:
    the order: It's a refrigerator, ordered two weeks ago. Your system says that it never left the depot. | What did you order? | Can I have your order number? | What was being delivered? | Where is the order now? | What does the tracking say? | item product waiting bought package
    what the customer needs: My old one is dead, and I have medicine to keep cold. I need something by tomorrow. | How is this affecting you? | What would you like us to do? | How soon do you need it? | What would make this right? | Can you manage without it? | urgent need help
    earlier contact: I've called twice. Someone promised to call back, and never did. | Have you contacted us before? | What were you told last time? | Did anyone get in touch with you? | What happened the first time? | spoken called notified
    my authority: You may refund the delivery fee and lend a small fridge today. Anything more needs a supervisor. | Can I offer compensation? | credit voucher
    the next slot: The next certain slot is in three days. | When can we deliver it? | Is it in stock? | What's the soonest we can get it there? | Can we deliver tomorrow? | reschedule earliest redeliver
    when the customer is home: I'm home after six, and I can't take another day off. | What time would suit you? | When will you be in? | Would an evening work? | available convenient weekend
  stages:
    response:
      ask: I have medicine to keep cold, and your next slot is in three days. What are you going to do about it?
      plainly: What do you say to me, in your own words?
      hint: Deal with how I feel, then with what can't wait.
      points:
      - Apologize for the specific failure, and take ownership without blaming others. | What do I need to hear first?
      - Solve the urgent need today, such as with a loan fridge. | What about my medicine?
      - Give an honest date, and promise a personal follow-up. | Why should I believe you this time?
      deeper: What do you do if I start shouting?
    escalation:
      ask: I want two days' wages too, or I'm posting this everywhere. You can't approve that. What do you say?
      plainly: How do you answer a demand that you can't grant?
      hint: Say what you can do.
      points:
      - Stay calm, and be honest about what can and cannot be approved. | What can you promise me?
      - Take the claim to a supervisor, with a time for the reply. | Who can decide it?
      - Record the case, and report why the delivery failed twice. | What do you do after the call?
      deeper: Should my threat change what I get?

allergy-complaint:
  title: An allergy at a full table
  format: Upset customer
  level: mid
  roles: [hospitality]
  brief: You're running a packed Saturday service. A server tells you that a guest with a nut allergy was given the wrong dish, and the table is angry.
  ask: What would you ask the server?
  facts:
    the guest's condition: She ate two bites. Her lips are swelling, and her throat feels tight. | Is the guest okay? | Did she eat any of it? | How is she now? | Can she breathe? | reaction symptoms breathing anaphylaxis swelling rash
    her medication: She has an adrenaline injector in her bag. | Does she have an EpiPen? | Does she carry any medicine? | injector antihistamine epinephrine pen
    the dish: The sauce has cashews in it, since a recipe change this week. | What was in the dish? | Does it contain nuts? | What was she served? | Has the recipe changed? | ingredients food
    the ticket: The allergy was on the ticket, but the allergen chart is out of date. | Did the kitchen know about the allergy? | Did the server note the allergy? | How did the mistake happen? | order written told chef
    available help: You have a first aider on shift, and a sous chef who can run the pass. | Is anyone trained in first aid? | Who can cover the floor?
    other tables: Two other tables have allergies noted. | Are any other guests at risk? | Does anyone else have an allergy tonight?
  stages:
    response:
      ask: Her lips are swelling and her throat feels tight. She has an adrenaline injector with her. What do you do?
      plainly: What are your first actions, in order?
      hint: The complaint can wait.
      points:
      - Have the injector used at once, and call an ambulance. | What can't wait?
      - Keep someone with her, and don't let her stand or walk. | What happens until help arrives?
      - Stop serving the dish, keep a sample and check the other allergy orders. | What about the rest of the room?
      deeper: What do you say to her family?
    prevention:
      ask: She recovers. The recipe had changed, and the allergen chart hadn't. What do you put in place?
      plainly: How do you make sure that it never happens again?
      hint: Follow the information from the recipe to the table.
      points:
      - No recipe changes until the chart is updated and the staff are briefed. | What happens when a recipe changes?
      - One named person checks each allergy order at the pass. | Who makes the last check?
      - Record and report the incident, and follow up honestly with the guest. | What do you owe the guest?
      deeper: How do you keep that going on the busiest night?

recall-statement:
  title: A reporter on deadline
  format: Operations problem
  level: mid
  roles: [communications, marketing]
  brief: You handle press for a kettle maker. A video of one catching fire is spreading, and a reporter wants a comment within two hours.
  ask: What would you ask me before you draft a statement?
  facts:
    injuries: One person has a minor burn. Nobody has contacted her yet. | Was anyone hurt? | Is the customer all right? | Have we spoken to the person in the video? | injured harmed casualties burn victim
    what is known: Engineers suspect one batch of five thousand, but need two days to be sure. | Do we know the cause? | Is it really our product's fault? | What do our engineers say? | How many units could be affected? | Is the video genuine? | facts defect investigation batch model faulty
    earlier reports: Support had three overheating complaints last month. | Has this happened before? | Were there other complaints? | Is this the first case? | Did we know about it already? | previous history
    the coverage: The video has half a million views, and retailers are calling. | How far has it spread? | How many views does it have? | Is anyone else asking about it? | social media viral press attention
    approval: The chief executive approves statements. The lawyers prefer no comment. | Who signs off? | What does legal say? | Who has to clear the statement? | CEO spokesperson lawyers
    the regulator: The safety regulator hasn't been told. | Have we told the regulator? | Are we recalling it? | Do we have to report it? | recall authorities
  stages:
    response:
      ask: One person is hurt, and a batch is suspected but not confirmed. What does your statement say?
      plainly: What would you tell the reporter?
      hint: Say what you know, what you're doing and what owners should do.
      points:
      - Lead with concern for the injured person, and with safety advice for owners. | What comes first?
      - Give only confirmed facts, with no denial or speculation. | What do you say about the cause?
      - Say what is being done, and when the next update will come. | What do you commit to?
      deeper: Who should hear it before the reporter does?
    escalation:
      ask: The reporter asks whether you'd had complaints. You had three, and your chief executive wants you to say no. What do you do?
      plainly: How do you handle being asked to deny it?
      hint: Think about the story a week from now.
      points:
      - Refuse to say anything false. | Would you give that answer?
      - Show the chief executive that a cover-up would do more damage. | How do you change that mind?
      - Offer truthful wording, agreed with the lawyers, and inform the regulator. | What would you say in its place?
      deeper: How would you rebuild trust afterwards?
