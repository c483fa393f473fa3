# docs/content.md describes the form of a case.

grocery-reorder:
  title: Repeat grocery orders
  format: Product sense
  level: mid
  roles: [product-manager, designer]
  brief: You run a grocery delivery app. Many people order once and never come back, and you've been asked to fix that.
  ask: What would you ask me about these customers before proposing anything?
  facts:
    who leaves: Working parents leave most. They are half of all new customers, and only one in five orders again. | Which customers don't come back? | Who are our users? | Is it worse for some kinds of customer? | Who is the typical customer? | segment persona demographic churn cohort
    why they leave: Their top complaint is that a basket takes twenty-five minutes to build. Poor substitutions come second. | Why do they leave? | Do we know why? | What does user research or feedback say? | What do customers complain about? | What goes wrong with the first order? | interview survey complaint pain talked experience reviews
    the goal: Raise second orders within thirty days, from thirty percent to forty. | What's the repeat rate today? | retention
    available help: You have four engineers and a designer for one quarter. | How many developers do I have?
    competitors: Two rivals charge about the same, and deliver just as fast. | Who are the competitors? | How do our prices compare? | Are they going to another app? | Are we more expensive or slower? | rival market alternative
    discounts: Coupons lifted second orders, but those customers left when the coupons stopped. | Have we tried discounts or promotions? | What has been tried before? | Do they come only for a promo? | coupon voucher offer incentive
  stages:
    proposal:
      ask: Working parents leave because a basket takes twenty-five minutes to build. What would you build first, with one quarter to do it?
      plainly: Which one feature would you pick for those parents?
      hint: Name a few options, then compare them by impact and effort.
      points:
      - Target the time it takes to build a basket, such as with one-tap reordering or a prefilled list. | Which pain does your idea remove?
      - Compare several ideas by impact and effort before choosing one. | What else did you consider?
      - Cut it down to a small first version that can be tested. | What would you leave out at first?
      deeper: Who would this make things worse for?
    measurement:
      ask: Your feature is ready to launch. How would you know whether it worked?
      plainly: What would you measure, and against what?
      hint: Think of one main number, and one that must not get worse.
      points:
      - The main metric is the share of new customers who order again within thirty days. | Which single number decides it?
      - Compare with a randomized control group, for long enough to see a second order. | How do you know the feature caused the change?
      - Watch guardrails such as basket value, margin and refunds. | What might get worse?
      deeper: What would you do if orders rose but baskets shrank?

signup-drop:
  title: A fall in sign-ups
  format: Metrics diagnosis
  level: mid
  roles: [product-manager, data-analyst, marketing]
  brief: You work on a subscription app. This morning's dashboard shows that completed sign-ups are down twelve percent, and your director wants to know why.
  ask: What would you ask me, to narrow down the fall in sign-ups?
  facts:
    the timing: It fell in one step last Tuesday, and has stayed down. | Was it a one day dip or a trend? | Since when has it been down?
    the segments: Android is down thirty percent. The web and iPhone are flat, in every country. | Is it on every platform? | Is it one region or user segment? | Is it iOS, Android or web? | Is it the same in all markets? | platform device browser country cohort mobile desktop geography
    recent changes: An Android release went out on Tuesday, with a new phone verification step. | Did we change the sign-up flow? | Is an experiment running? | version
    the tracking: Billing records show the same fall, so the tracking is sound. | Is the data correct? | Could it be a logging problem? | Can we trust the number? | Has the metric's definition changed? | dashboard instrumentation analytics bug real pipeline
    the funnel: Visits and started sign-ups are normal. People leave at the verification screen. | Where in the funnel do they drop off? | Is traffic down too? | Which screen do people abandon? | Are fewer people arriving? | step stage conversion visitors top
    outside events: There was no holiday, campaign change or competitor launch. | Is it seasonal? | Did a competitor do something? | Did marketing spend change? | Was there anything in the news? | holiday seasonality campaign external ads
  stages:
    diagnosis:
      ask: The fall is only on Android, and began with a release that added phone verification. How would you confirm the cause?
      plainly: What evidence would prove that the release did it?
      hint: Not everyone has updated yet.
      points:
      - Compare completion on the old and new app versions over the same days. | Which two groups would you compare?
      - Break the funnel down by step, to see whether the loss is at verification. | Where exactly would you look?
      - Separate a bug from friction, using error logs or code delivery rates. | How would you tell a bug from reluctance?
      deeper: What would make you doubt that explanation?
    decision:
      ask: The step works, and it blocks fake accounts, which explain a third of the fall. What do you recommend?
      plainly: Would you keep the step, drop it or change it?
      hint: Some of the lost sign-ups were never worth having.
      points:
      - Weigh the real customers lost against the cost of fake accounts. | What is each side of the trade worth?
      - Reduce the friction, such as by verifying only risky sign-ups or verifying later. | Is there an option between keeping and removing it?
      - Test the change, and judge it by paying customers rather than raw sign-ups. | How would you judge the new version?
      deeper: How would you put that to the director in two sentences?

clinic-booking:
  title: Booking for older patients
  format: Product sense
  level: mid
  roles: [designer, product-manager, frontend-engineer]
  brief: A group of clinics launched online booking, but older patients still phone, and the lines are jammed. You've been asked to redesign it.
  ask: What would you want to know before redesigning the booking?
  facts:
    the users: Most callers are over seventy and use a phone or tablet. A third are booking for a relative. | Who are the users? | Which devices do they use? | How old are the patients who call? | Does someone book for them? | age demographic mobile carer family smartphone computer
    where they struggle: Half give up at the password screen, and many more at a list of forty appointment types. | Where do they drop off? | What does the research show? | Why do they prefer to phone? | Have they tried the website? | Which step is hardest? | abandon stuck pain problem usability login analytics
    the goal: Halve the booking calls, with no rise in wrong appointments. | How far should calls fall?
    accessibility: Many have poor eyesight or unsteady hands. The text is small, and sessions expire in five minutes. | Do they have accessibility needs? | Can they read the screen? | vision disability motor screen impairment eyesight font WCAG
    the deadline: The first changes must be live in eight weeks.
    the phone line: The phone line stays, whatever you design. | Can they still call? | Are we getting rid of phone booking?
  stages:
    proposal:
      ask: Patients give up at the password screen, and at a list of forty appointment types. How would you redesign the flow?
      plainly: What would a patient see, step by step?
      hint: Take away whatever they have to remember or decode.
      points:
      - Replace the password with something easier, such as a code sent by text. | How do they prove who they are?
      - Ask a few plain questions about their need, in place of clinical categories. | How do they pick the right appointment?
      - Design for poor sight and dexterity, with large text, large targets and no short timeout. | What about someone with poor eyesight?
      deeper: How does a daughter book for her father?
    validation:
      ask: You have a prototype and two weeks. How would you find out whether it works?
      plainly: How would you test the new design?
      hint: Think about who you would watch, and doing what.
      points:
      - Watch real older patients attempt a booking on their own devices. | Who would you test with?
      - Measure unaided completion and errors, rather than asking for opinions. | What would you record?
      - Pilot it at one clinic, and track calls and wrong bookings. | What comes before the full launch?
      deeper: What result would send you back to the start?

trial-campaign:
  title: A campaign that doesn't pay
  format: Metrics diagnosis
  level: mid
  roles: [marketing]
  brief: You've taken over marketing for a software company. Leads have doubled this year, but revenue is flat, and the finance chief wants your budget back.
  ask: What would you ask me about those leads before you answer her?
  facts:
    the channels: The extra leads all come from paid social ads for a free guide. Search and referrals are flat. | Where do the leads come from? | Which channel grew? | Why did leads double? | Which campaigns are we running? | source ads paid organic
    conversion: One social lead in two hundred buys. For search it's one in twenty. | What are the conversion rates? | How good is the lead quality? | How many leads turn into sales? | Do the new leads buy? | convert close qualified
    the costs: A social lead costs twenty dollars, and a search lead a hundred. | What's the cost per lead? | What does it cost to acquire a customer? | How much do we pay for a lead? | spend CAC CPL
    customer value: A customer brings about three thousand dollars of lifetime gross profit. | What is a customer worth? | What's the lifetime value? | What's the average contract size? | LTV deal revenue ACV
    the sales team: Sales now takes four days to call a lead. It used to take one. | How does sales follow up? | How fast are leads contacted? | Can sales keep up? | rep response handoff
    the sales cycle: Most deals close within a month. | How long is the sales cycle? | Could the revenue still be on its way? | lag
  stages:
    diagnosis:
      ask: Social leads cost twenty dollars, and one in two hundred buys. Search leads cost a hundred, and one in twenty buys. What follows?
      plainly: What does a customer cost from each channel?
      hint: Multiply the cost of a lead by the leads needed for one sale.
      points:
      - A customer costs four thousand dollars from social. | What does one sale from social cost?
      - A customer costs two thousand dollars from search, so search is the cheaper channel. | How does search compare?
      - Judge each channel by acquisition cost against lifetime value, rather than by lead volume. | Which number should the team be judged on?
      deeper: What might that comparison be missing?
    decision:
      ask: A customer is worth three thousand dollars in profit. What do you propose to the finance chief?
      plainly: Where would you move the money?
      hint: The next dollar in a channel may earn less than the last.
      points:
      - Cut or retarget social, because it loses money on each customer. | What happens to the social budget?
      - Move money to search in steps, because returns fall as spending grows. | How far can search scale?
      - Use a holdout test, and report revenue or qualified pipeline. | How will she know that it worked?
      deeper: What would you agree with the sales team?
