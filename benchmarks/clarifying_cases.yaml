# Each question with the topic of its fact, or null. Thresholds were chosen on the tuning sets alone.
tuning:
  two-sum:
    could the array be in sorted order already?: input order
    how long could nums be?: input size
    can one item be paired with itself?: reuse
    what if nothing adds up?: no solution
    are they integers or floats?: null
    should I write tests?: null
  chat:
    how many people use this thing?: the scale
    do we need to worry about spam?: null
    does it need to be secure?: encryption
    which database do we have today?: null
    what's the team size?: null
  post-op-decline:
    what's his BP?: the vital signs
    has he been peeing?: urine output
    what's his code status?: null
    does he have a cardiac history?: null
    does he have any family history of clots?: null
  dental-discovery:
    how do you book patients at the moment?: the current system
    who would sign off on this?: the decision
    how many dentists do you have?: null
    how much do missed appointments cost?: the cost of the problem
  signup-drop:
    is it iOS or Android?: the segments
    could the dashboard be broken?: the tracking
    did we ship anything?: recent changes
    how do you define a sign-up?: null
    did we change the price?: recent changes
  late-shipments:
    where's the queue building?: the bottleneck
    how many workers have I got?: available help
    can I buy equipment?: the budget
    is there a union?: null
    what time is the pickup?: demand
  missed-delivery:
    what was it you were waiting for?: the order
    when are you around?: when the customer is home
    has anyone spoken to you about it?: earlier contact
    what's your address?: null
  merge-bookings:
    are the intervals ordered by start time?: input order
    do back to back meetings count as overlapping?: touching bookings
    how many intervals could I get?: input size
    is it fine to change the list I'm given?: changing the input
    which time zone are they in?: null
  cheapest-route:
    could a toll be below zero?: negative values
    are the roads two way?: direction
    what if the destination is unreachable?: no solution
    is heapq allowed?: libraries
    do the towns have names?: null
  group-anagrams:
    is it only lowercase letters?: letter case
    can a word show up twice?: duplicates
    do the groups need to be ordered?: output order
  link-shortener:
    how many URLs get created a day?: the scale
    should old links stop working?: retention
    can people choose their own slug?: the features
    is it mostly reads?: the read ratio
    do users have to log in?: null
    how quick must the redirect be?: latency
  ticket-booking:
    how many people hit the site at once?: the scale
    how long can someone sit on a seat?: holds
    are scalpers a concern?: fairness
    do we support resale?: null
  grocery-reorder:
    which kind of customer is churning?: who leaves
    have we talked to the people who left?: why they leave
    how many engineers do I get?: available help
    what number are we trying to move?: the goal
    which countries do we operate in?: null
  margin-fall:
    are we selling different products than last year?: the product mix
    did rent or salaries go up?: overheads
    any write-offs this year?: one-off items
    what's the tax rate?: null
  stolen-login:
    is she on a trip?: the user
    what permissions does she have?: the access
    does she have MFA on?: the second factor
    did anyone else get hit?: the spread
    which mail provider do we use?: null
  manager-complaint:
    did anybody else see it?: the evidence
    has he done this to anyone before?: the history
    what outcome is she hoping for?: her concerns
    how long has she worked here?: null
  tripping-motor:
    how many amps is it pulling?: the readings
    has there been any maintenance lately?: recent changes
    is the power locked off?: isolation
    how old is the motor?: null
  allergy-complaint:
    is she having a reaction?: the guest's condition
    is she carrying an auto injector?: her medication
    was the allergy written on the order?: the ticket
    have they paid yet?: null
  renewal-at-risk:
    what's driving the decision to cancel?: the reason
    are you talking to other vendors?: competitors
    who's actually logging in?: usage
    how long have you been in the job?: null
  task-order:
    could the dependencies be circular?: no solution
    if several orders work, which do you want?: ties
    how many tasks at most?: input size
    might I get the same rule twice?: duplicates
    do tasks have durations?: null
  fewest-coins:
    is there a limit on how many of each coin I have?: reuse
    what if you can't make the total?: no solution
    is a recursive approach acceptable?: recursion
    which currency is it?: null
  window-peaks:
    could the width exceed the array?: the width
    might a reading be less than zero?: negative values
    can I pull in a deque?: libraries
    are you after linear time?: efficiency
  news-feed:
    how many daily actives?: the scale
    is it sorted by time or by relevance?: ranking
    do some accounts have huge followings?: followers
    must a post show up instantly?: consistency
    do we moderate content?: null
  payments:
    how many transactions are we talking about?: the scale
    are we keeping credit card info?: card data
    is it just US dollars?: currencies
    how often do we pay merchants?: payouts
    which cloud are we on?: null
  trial-campaign:
    which campaigns brought in the new leads?: the channels
    what fraction of leads become customers?: conversion
    how much are we paying for each lead?: the costs
    how quickly do reps get to them?: the sales team
    who designed the website?: null
  churn-model:
    how did you build the test set?: the validation
    what goes into the model?: the features
    how rare is cancellation?: the base rate
    what does the business do with the scores?: its use
    which library was it trained with?: null
  cracked-bracket:
    where on the part do the cracks begin?: the failures
    is it exposed to vibration?: the loading
    did manufacturing change?: recent changes
    could someone get hurt?: the consequences
    what color is it painted?: null
  recall-statement:
    did anybody get burned?: injuries
    have we had reports like this previously?: earlier reports
    who has to okay the wording?: approval
    how many people have seen the clip?: the coverage
    which outlet is the reporter from?: null
  parent-meeting:
    is anything going on in the family?: home
    what did she say to you about it?: her view
    what are you hoping we can do today?: what the parent wants
    does she play any sports?: null
  slipping-project:
    how much is left to do?: the remaining work
    is the date fixed?: the deadline
    is everything a must-have?: the scope
    who's on the project?: available help
    is the vendor any good?: null
held_out:  # written from the briefs and facts, without sight of the phrasings
  coffee-estimate:
    "How busy is this station?": foot traffic
    "What's a typical ticket size?": the price
    "Is anyone else selling coffee there?": competitors
    "Does he open Saturday and Sunday also?": the hours
    "How many cups can they physically get out in the rush?": capacity
    "What's the rent?": null
    "Which city are we in?": null
  surprising-result:
    "What was the n?": the sample
    "Were they blinded and randomised?": the design
    "How many endpoints did they test?": the analysis
    "Can I look at the lab book?": the records
    "When does the PI want it out?": the deadline
    "Which journal is it going to?": null
    "How senior is this colleague?": null
  month-end-gap:
    "Which side is higher, books or bank?": the direction
    "Any deposits in transit?": timing items
    "Did the prior rec tie out?": last month
    "What threshold do we work to?": materiality
    "Has anybody new been posting?": recent changes
    "Which ERP are we on?": null
    "When do the auditors come?": null
  post-op-decline:
    "What's his BP and heart rate?": the vital signs
    "Is he oriented?": his mental state
    "What are his sats?": his oxygen
    "Has he been peeing?": urine output
    "Any allergies?": his medication
    "Does he have a DNR in place?": null
    "How many other patients do I have?": null
  lost-class:
    "What kind of mistake were they making?": the errors
    "How old are the kids?": the class
    "Do I have a TA or any manipulatives?": available help
    "How did I teach it yesterday?": the lesson
    "How many periods are left until the test?": the schedule
    "Have any parents complained?": null
    "Is it a private school?": null
  dental-discovery:
    "What's the biggest headache at the front desk?": the problem
    "What does a no-show cost you?": the cost of the problem
    "Who else would need to sign off?": the decision
    "What are you using today?": the current system
    "Have you got money allocated for this?": the budget
    "How long have you worked there?": null
    "Do you take insurance?": null
  missed-delivery:
    "Can you tell me what you ordered?": the order
    "Have you spoken to anyone here already?": earlier contact
    "Am I allowed to give refund?": my authority
    "When will you be in?": when the customer is home
    "What's the earliest delivery available?": the next slot
    "Can I take your name?": null
    "How did you pay?": null
  slow-checkout:
    "What's the blast radius?": the impact
    "Did we deploy anything?": recent changes
    "How does the DB look?": the metrics
    "Is there a spike in load from users?": traffic
    "Is Stripe up?": dependencies
    "Which cloud are we on?": null
    "Who else is on call with me?": null
  wrong-dashboard:
    "Since when are they different?": the timing
    "How does the data get loaded?": the pipeline
    "Is revenue defined the same way in both?": the definitions
    "Are there duplicate orders?": row counts
    "Does anything else read from that table?": other consumers
    "Which BI tool is it?": null
    "What is our annual revenue?": null
  late-shipments:
    "Where do orders pile up?": the bottleneck
    "Was something changed lately?": recent changes
    "Has the volume gone up?": demand
    "What's my headcount?": available help
    "Can I spend anything?": the budget
    "Is the site unionised?": null
    "How big is the building?": null
  double-booked:
    "Which one matters more to her?": her priorities
    "Is there a train?": travel options
    "Can the client wait?": the client
    "Can I get hold of her right now?": reaching her
    "Can somebody else sign?": my authority
    "Does she have checked luggage?": null
    "Why was the flight canceled?": null
  signup-drop:
    "Was it sudden or gradual?": the timing
    "Is it on one platform?": the segments
    "Did we ship anything?": recent changes
    "Could it be a logging bug?": the tracking
    "At which step do they drop?": the funnel
    "How much is the subscription?": null
    "How big is my team?": null
  clinic-booking:
    "Who exactly are the people phoning?": the users
    "Where do they abandon the flow?": where they struggle
    "What does success look like?": the goal
    "How long have I got?": the deadline
    "Are we getting rid of the phones?": the phone line
    "Do we have a design system?": null
    "How many clinics are there?": null
  rate-limiter:
    "What QPS are we talking?": the scale
    "Per IP or per user?": who is limited
    "How much overhead can it add?": latency
    "Fail open or fail closed?": availability
    "Is it multi-region?": regions
    "What language is the API written in?": null
    "Do we have a budget for this?": null
  file-sync:
    "How many users?": the scale
    "What's the max file size?": file sizes
    "What if two devices change the same file?": offline edits
    "Do we keep version history?": retention
    "How fast must a change propagate?": latency
    "Is it a paid product?": null
    "Do we need virus scanning?": null
  notifications:
    "What volume should I plan for?": the scale
    "Is SMS in scope?": the channels
    "Can users unsubscribe?": preferences
    "At least once or exactly once?": delivery guarantees
    "How quickly do OTPs need to arrive?": latency
    "Do we need to translate the messages?": null
    "How many engineers do I have?": null
  count-islands:
    "Can I mutate the grid?": changing the input
    "Do diagonals count?": diagonals
    "How large can it get?": input size
    "Will DFS blow the stack?": recursion
    "Could there be no rows at all?": empty input
    "Should I write comments?": null
    "Do you want the area of each one too?": null
  top-searches:
    "Can I use Counter?": libraries
    "Is it case sensitive?": letter case
    "What if k is bigger than the number of distinct terms?": too few terms
    "Should the result be sorted by count?": output order
    "How long is the log?": input size
    "Are there timestamps?": null
    "Should I write unit tests?": null
  smallest-van:
    "Can I reorder the parcels?": input order
    "Can one parcel go in two halves?": splitting
    "Must I use all the trips?": unused trips
    "Could a weight be zero or below?": negative values
    "Can I do it in Java?": language
    "Does distance matter?": null
    "Are the weights in kilos?": null
  running-median:
    "What do I return when there are two middle values?": an even count
    "Can the same number come twice?": duplicates
    "Is the stream sorted?": input order
    "Is O of n space okay?": memory
    "Is heapq allowed?": libraries
    "Does it need to be thread safe?": null
    "Are numbers ever removed?": null
closing:
  Could you describe an ordinary shift?: role
  What sort of projects would land on my desk?: role
  A year from now, what would make you glad you hired me?: success
  How is the sales quota set?: success
  What's been hardest for the unit lately?: challenges
  How many developers would I be working alongside?: team
  What's the nurse to patient ratio?: team
  Who would I be reporting to?: manager
  What have previous people in this job gone on to do?: growth
  Do new teachers get any coaching?: growth
  How would the staff describe this place?: culture
  How are you planning to respond to AI in your market?: company
  When should I expect a call?: process
  Is there any reason you wouldn't move me forward?: feedback
  Why do you like working here?: interviewer
  What's the base and the commission?: pay
  Do you have dental?: benefits
  How much time off do people get?: benefits
  Would I be on call?: schedule
  Is it fully remote?: schedule
  What does your company actually sell?: basics
  Is there a cafeteria?: other
  Can I bring my dog?: other
  Do you sponsor visas?: other
closing_tuning:
  What would a normal week involve?: role
  How will I know I'm doing well?: success
  What keeps the team up at night?: challenges
  How many engineers are on the team?: team
  Who would be my boss?: manager
  Is there a budget for courses and conferences?: growth
  Do people get promoted from this job?: growth
  What's the atmosphere like on the ward?: culture
  What are your plans for next year as a business?: company
  When will you make a decision?: process
  Was there anything in my answers that worried you?: feedback
  What made you stay here?: interviewer
  Is the salary negotiable?: pay
  Do you match retirement contributions?: benefits
  How many holidays do we get?: benefits
  Is it hybrid?: schedule
  Is there much overtime?: schedule
  So what is it you actually make?: basics
  Is there parking?: other
  What would you want me to fix first?: challenges
  What would I spend most of my time doing?: role
  What software does the office use?: role
  What should I have delivered by month six?: success
  What's the toughest thing the department is dealing with?: challenges
  Who else is in the group?: team
  What's the head of department like to work for?: manager
  Could I move into leadership eventually?: growth
  Will someone train me at the start?: growth
  Do people get along here?: culture
  Where do you see the firm in five years?: company
  What happens after today?: process
  Do you think I'm a good match?: feedback
  What's the best part of your own job?: interviewer
  What would I be earning?: pay
  Does the job come with medical cover?: benefits
  How many sick days are there?: benefits
  What time would I start and finish?: schedule
  Can I do some days from home?: schedule
  What business are you in, exactly?: basics
  Is there a dress code?: other
