# docs/content.md describes the form of a case.

coffee-estimate:
  title: Sizing a coffee stand
  format: Estimation
  level: junior
  roles: [general, finance, product-manager, data-analyst]
  brief: A friend wants to open a coffee stand in a railway station, and asks you to estimate its yearly sales.
  ask: What would you ask me about the stand before estimating?
  facts:
    foot traffic: About twenty thousand people pass on a weekday, most in the morning rush. | How many people use the station? | How busy is it? | What's the daily passenger count? | Is it a big station or a small one? | When is the peak? | commuters passengers footfall travelers size
    the price: The average sale is four dollars. | How much does a coffee cost? | What's the average order? | What would we charge? | How much does each customer spend? | cup charge ticket menu
    competitors: There is one other coffee shop in the station. | Is there any competition nearby? | Does anyone else sell coffee there? | Are we the only stand? | rival cafe Starbucks shops
    the hours: It would open on weekdays only, about two hundred and fifty days a year. | What are the opening hours? | Is it open at weekends? | How many days a year does it trade? | Is it open all day, every day? | days week closed Sunday
    capacity: The stand can serve about a hundred people an hour. | How many customers can it serve? | How many cups can we make in an hour? | How fast can we serve the line? | staff barista throughput queue machine
  stages:
    estimate:
      ask: Twenty thousand people pass each weekday, and a sale averages four dollars. How would you estimate a year's sales?
      plainly: What would you multiply together, and what do you get?
      hint: Start with the share of people who would stop.
      points:
      - State an assumption for the share who buy, such as two or three percent. | How many of them would stop?
      - Multiply daily customers by the price and by about two hundred and fifty days. | How do you get from a day to a year?
      - Reach a figure in the hundreds of thousands of dollars. | What's your number?
      deeper: Which assumption moves the answer most?
    check:
      ask: Most people pass within two morning hours, and the stand serves a hundred an hour. How does that change your estimate?
      plainly: Can the stand serve everyone you counted?
      hint: Check demand against what can be supplied.
      points:
      - The rush is capped at about two hundred sales, so capacity limits revenue. | How many can be served in the rush?
      - Estimate peak and quiet hours separately, and give a range. | How would you restate the figure?
      - Check it cheaply, such as by counting the rival's customers. | How could you test it this week?
      deeper: Would a second machine pay for itself?

churn-model:
  title: A model that disappoints
  format: Metrics diagnosis
  level: mid
  roles: [data-scientist, statistician]
  brief: Your team's model for predicting cancellations looked excellent in testing. After two months in production, it's barely better than guessing.
  ask: What would you ask me about how the model was built?
  facts:
    the validation: Monthly rows were split at random, so the same customers are in both training and test. | How was the data split? | How was the model evaluated? | How was the test set made? | Did you split by time or at random? | Was there cross validation? | holdout train test metric offline
    the features: The strongest feature is contact with the retention desk, taken from today's customer table. | Which features does the model use? | What's the most important feature? | What data does the model take in? | Could something be leaking the label? | variable input leakage predictor columns signal
    the timing: It was poor from the first day, and hasn't got worse. | Did it degrade over time, or was it always bad?
    the base rate: Three percent of customers cancel in a month. | How imbalanced are the classes? | What's the churn rate? | What share of customers cancel? | How common is the positive class? | rare imbalance
    its use: Agents call the top five hundred customers each week, with an offer. | How are the predictions used? | What happens to someone with a high score? | Who acts on the output? | action business intervention
    drift: The customers and the prices are the same as last year. | Has the data distribution shifted? | Is the live data different from the training data? | Has customer behavior changed? | changed population production drift shift
  stages:
    diagnosis:
      ask: Rows were split at random, and the top feature is contact with the retention desk, which handles cancellations. What went wrong?
      plainly: Why did the test flatter the model?
      hint: Ask what would be known at the moment of prediction.
      points:
      - The feature leaks the outcome, because the contact comes after the decision to cancel. | When does that feature get its value?
      - A random split lets the same customers and future months into training. | What's wrong with the split?
      - Rebuild the features as of the prediction date, and test on a later period. | How would you evaluate it honestly?
      deeper: How would you catch this before the next launch?
    decision:
      ask: Agents can call five hundred customers a week. How would you show that the rebuilt model is worth using?
      plainly: How would you prove that it saves customers?
      hint: Predicting who leaves is not the same as keeping them.
      points:
      - Measure precision among the top five hundred, against a simple baseline. | Which metric fits that limit?
      - Hold out a random group who get no call, to measure the real effect. | How do you know the calls help?
      - Compare the revenue retained with the cost of calls and offers. | How do you put it in money?
      deeper: What if the riskiest customers can't be persuaded?

surprising-result:
  title: A result that won't repeat
  format: Metrics diagnosis
  level: mid
  roles: [scientist, statistician]
  brief: A colleague's experiment showed a large effect, and a paper is half written. You've repeated it twice, and found nothing.
  ask: What would you ask about the original experiment?
  facts:
    the sample: There were six samples in each group, from a single run. | What was the sample size? | How many replicates were there? | How big were the groups? | How many times did they run it? | n power replicate animals subjects
    the design: All controls were run on Monday and all treated samples on Friday, with no blinding. | Was it randomized or blinded? | What controls were used? | How was the original experiment set up? | Were the groups run on the same day? | protocol method control blind randomization
    the analysis: Eight outcomes were measured, and only this one was significant. | How was the data analyzed? | How many outcomes were tested? | Which statistical test was used? | Did they correct for multiple comparisons? | statistics p-value significance comparison hypothesis
    the materials: A new batch of reagent was opened on the Wednesday. | Were the same reagents and equipment used? | Did I use different supplies from theirs? | Has a reagent changed? | lot kit instrument cells batch antibody
    the records: The raw data and the notebook are complete. | Can I see the raw data? | Did they keep a lab notebook? | Are the original files available?
    the deadline: The lab head wants to submit in three weeks. | When is the paper due to go out? | submission
  stages:
    diagnosis:
      ask: Controls ran on Monday and treated samples on Friday, six of each, with eight outcomes measured. What could explain the result?
      plainly: How could that design show an effect that isn't there?
      hint: Look at what else differs between the groups.
      points:
      - Treatment is confounded with the day and the batch. | What else changed between the groups?
      - Testing eight outcomes makes a false positive likely. | What does measuring eight things do?
      - Small samples give noisy and exaggerated effects. | How much can six samples tell you?
      deeper: Could your own repeats be the ones at fault?
    decision:
      ask: The lab head wants to submit in three weeks. What do you do?
      plainly: How do you settle it, and who do you tell?
      hint: Think of one experiment that both of you would accept.
      points:
      - Run a randomized, blinded repeat with enough samples. | What would the deciding experiment look like?
      - Fix the main outcome and the analysis in advance. | What would you agree before starting?
      - Tell the colleague and the lab head now, without blame, and hold the claim until it repeats. | How do you raise it?
      deeper: What if they submit anyway?

margin-fall:
  title: Sales up, profit down
  format: Metrics diagnosis
  level: mid
  roles: [finance, accountant]
  brief: A furniture maker's sales rose ten percent this year, but its profit fell. The owner asks you to explain it.
  ask: What would you ask me about the company's figures?
  facts:
    gross margin: Gross margin fell from forty percent to thirty-four. | What happened to gross margin? | Did the cost of goods go up? | Did the margin shrink? | What's the gross profit compared with last year? | COGS
    the product mix: All the growth came from a budget range, sold through one retailer at a fifteen percent margin. | Has the product mix changed? | Where did the growth come from? | Which products are selling more? | Are there new customers or channels? | products range selling line segment
    prices: List prices are unchanged, and timber costs five percent more. | Did we change prices or give discounts? | Have material costs risen? | Are we selling any cheaper? | Is wood more expensive now? | raw supplier inflation input pricing
    overheads: Overheads are flat. | What about fixed costs and operating expenses? | Did we hire people or spend more on marketing? | Have admin costs gone up? | rent salaries opex wages payroll SG&A
    cash: The retailer pays in ninety days, and the overdraft has doubled. | How is cash flow? | What about receivables? | Are customers paying late? | Have we borrowed more? | working capital debt interest loan terms
    one-off items: There were no one-off charges or accounting changes. | Were there any one time items? | Was there anything unusual in the accounts? | Did an accounting policy change? | write-off exceptional depreciation impairment
  stages:
    diagnosis:
      ask: The growth came from a low-margin range, timber costs more, and overheads are flat. How would you show what caused the fall?
      plainly: How would you split the change in profit into its causes?
      hint: Change one driver at a time.
      points:
      - Build a bridge from last year's profit, by volume, price, mix and cost. | How would you separate the effects?
      - Work out the margin of each product line and customer. | At what level would you look?
      - Check whether the budget range is replacing sales of the dearer one. | What might the new range be doing to the old?
      deeper: Which figure would you show the owner first?
    decision:
      ask: The retailer offers to double its order, for another five percent off. What do you advise?
      plainly: Should the company take the bigger order?
      hint: Look at what each extra unit adds, and when it's paid for.
      points:
      - Compare the extra contribution with the margin lost on existing orders. | What does the discount cost?
      - Count the cash tied up in stock and slow payment, and any extra capacity. | What does growth do to cash?
      - Negotiate terms, and weigh the risk of depending on one customer. | What would you ask for in return?
      deeper: At what price would you walk away?

month-end-gap:
  title: A difference at month end
  format: Operations problem
  level: junior
  roles: [accountant]
  brief: It's the last day of the close. The bank balance and the ledger differ by eighteen thousand dollars, and your controller wants it signed off tonight.
  ask: What would you ask me before hunting for the difference?
  facts:
    the direction: The ledger shows more cash than the bank does. | Which balance is higher? | Are the books above or below the bank? | Which way is the difference? | over short missing
    timing items: A deposit of twelve thousand, made on the last day, reached the bank the next morning. | Are there deposits in transit or outstanding checks? | Is anything not cleared by the bank yet? | Were there late deposits or payments? | cutoff uncleared pending cheques unpresented
    recent changes: A new clerk began posting customer receipts by hand this month. | Is anyone new doing the posting? | Were there manual journal entries?
    last month: Last month reconciled exactly. | Did the prior month reconcile? | Was the opening balance right? | Is this the first time it hasn't matched? | previous opening carried
    materiality: Anything over five thousand dollars must be explained. | What's the materiality threshold? | Is the amount material? | How small a difference can we accept? | tolerance limit
    bank charges: All fees and interest are already posted. | Have bank fees been recorded? | Could it be charges or interest?
  stages:
    diagnosis:
      ask: Twelve thousand is a deposit in transit. The ledger is still six thousand too high. How do you find the rest?
      plainly: Where would you look for the remaining difference?
      hint: Think about what a new clerk might get wrong.
      points:
      - Match ledger entries to the bank statement, line by line. | What would you compare?
      - Look for a duplicate, a returned payment or an entry with the wrong sign. | Which errors would overstate cash?
      - Trace the item to its source document before correcting it. | What do you need before you adjust anything?
      deeper: Why might you search for three thousand as well?
    decision:
      ask: It's late and you haven't found it. The controller says to post it to miscellaneous expense. What do you say?
      plainly: Do you make that entry?
      hint: Think about what the entry would hide.
      points:
      - Decline to post an unsupported entry, since it could hide an error or a theft. | What's the risk in that entry?
      - Record it openly as unreconciled, with an owner and a date. | How can the close still go ahead?
      - Escalate if pressed, and add a review of manual postings. | What if the controller insists?
      deeper: Which control would have prevented this?
