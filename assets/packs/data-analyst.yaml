roles:
  data-analyst:
    name: Data analyst
    aliases: [Analytics, Business intelligence, bi analyst, bi developer, business intelligence analyst, product analyst,
      reporting analyst, insights analyst, marketing analyst, operations research analyst]
    skills: [data-analysis, sql, experiments, spreadsheets]
    core: [statistics, numeracy, product-metrics]
    behavioral:
      Communication:
      - junior: Can you tell me about an analysis of yours that changed a decision?
        plainly: When did someone act on what you found in the data?
        hint: Say what they had planned to do before they saw it.
        deeper: What was the weakest part of your evidence? | What happened afterwards?
      Integrity:
      - mid: Can you tell me about finding an error in numbers you had already shared?
        plainly: When did you have to correct your own report?
        hint: Start with how you found it.
        deeper: What had been decided on the wrong figure? | Which check did you add?
      - senior: Can you tell me about a time the data contradicted what a leader wanted to hear?
        plainly: When did you present an unwelcome finding?
        hint: Say how you made sure of it first.
        deeper: How did they challenge it? | What did you refuse to soften?
skills:
  data-analysis:
    name: Data analysis
    aliases: [data analytics, tableau, power bi, Looker, data visualization, data visualisation, dashboards, business intelligence]
    questions:
    - junior: You're handed a data set you've never seen. What do you check before analyzing it?
      plainly: How do you find out whether new data can be trusted?
      hint: Start with what one row means.
      points:
      - Learn what each row represents and how the data was collected. | Understand the grain and the source. | What do you need to know about its origin?
      - Look for missing values, duplicates and outliers. | Profile the columns for nulls and odd values. | Which defects do you look for?
      - Compare totals with a trusted source. | Reconcile it against a known report. | How do you know it's complete?
      deeper: When would you keep an outlier? | When is dropping incomplete rows dangerous?
    - junior: How do you choose the right chart for a finding?
      plainly: Which kind of chart suits which message?
      hint: Start with the comparison you want people to make.
      points:
      - Lines show change over time, and bars compare categories. | A line for trends and a bar chart for groups. | What would you use for a trend, or a ranking?
      - Scatter plots show relationships, and histograms show distributions. | A scatter for two variables. | What about how two things relate?
      - Keep one clear message, with honest axes and labels. | Cut the clutter and start bars at zero. | How do you keep it from misleading?
      deeper: When is a table better? | How would you show uncertainty?
    - mid: Two dashboards show different numbers for the same metric. How do you sort it out?
      plainly: How do you reconcile reports that disagree?
      hint: They may both be right about different things.
      points:
      - Compare definitions, filters and time zones. | Check they mean the same thing by the metric. | What do you compare first?
      - Trace both to the source and find the rows that differ. | Pick one day and diff the records. | How do you pin down the gap?
      - Agree one definition with an owner. | Create a single source of truth. | How do you stop it recurring?
      deeper: What if finance and sales each need their own version? | How do you announce a restated number?
    - senior: Conversion rose in every customer segment but fell overall. How can that be?
      plainly: How can the total move against all of its parts?
      hint: The segments needn't stay the same size.
      points:
      - The mix shifted toward segments that convert less. | It's Simpson's paradox, with more low converting traffic. | What else changed besides the rates? | !It must be a calculation error.
      - The overall rate is an average weighted by segment size. | Bigger groups count for more. | How is the total made up?
      - Separate the mix effect from the rate effect. | Hold the weights constant and compare. | How would you show it?
      deeper: Which number should leadership act on? | When is splitting by segment the misleading view?
    - lead: Your analysts are buried in one-off requests. How do you get them onto work that matters?
      plainly: How do you run an analytics team that isn't just a help desk?
      hint: Ask what each request is for.
      points:
      - Rank requests by the decision that they inform. | Ask what they'd do differently with the answer. | How do you triage?
      - Turn repeated questions into trusted self service reports. | Build dashboards for the common ones. | What about the questions that keep coming back?
      - Agree priorities with leaders and protect time for them. | Reserve capacity for the big questions. | How does deeper work get time?
      deeper: How do you measure the team's impact? | What goes wrong with self service?
  statistics:
    name: Statistics
    aliases: [statistical, R, rstudio, SAS, spss, stata, regression analysis, linear regression, logistic regression, hypothesis testing, biostatistics, econometrics]
    questions:
    - junior: What does a p-value tell you?
      plainly: What does it mean when a result is statistically significant?
      hint: Start by assuming there's no real effect.
      points:
      - It is the chance of a result at least this extreme if the null hypothesis is true. | How surprising the data would be with no real effect. | What is it the probability of? | !It is the probability that the null hypothesis is true.
      - A small value is evidence against the null hypothesis. | Below the threshold you reject the null. | What do you conclude from a small one?
      - It does not show how large or important the effect is. | Significant doesn't mean it matters. | What does it say about size?
      deeper: What can you conclude from a large one? | What happens when you run twenty tests?
    - junior: How would you explain a ninety five percent confidence interval?
      plainly: What does the margin around an estimate mean?
      hint: Imagine repeating the study many times.
      points:
      - It is a range of plausible values for the true quantity. | It shows the uncertainty around the estimate. | What is the range about? | !It contains ninety five percent of the data.
      - Over repeated samples, ninety five percent of such intervals contain the true value. | The method catches the truth nineteen times in twenty. | What does the ninety five refer to?
      - It narrows with a larger sample or less variation. | More data makes it tighter. | What makes it narrower?
      deeper: How much more data would halve its width? | Which errors does it leave out?
    - mid: A test for a rare disease is ninety nine percent accurate. Why might most positive results be wrong?
      plainly: Why does rarity matter when you read a positive test?
      hint: Imagine testing ten thousand people when only one is ill.
      points:
      - The answer depends on the base rate of the disease. | The prior is very low. | What do you need to know besides accuracy? | !A positive result means a ninety nine percent chance of disease.
      - False positives from the many healthy people outnumber the true positives. | One percent of a huge group is more than the few who are sick. | Where do most positives come from?
      - Bayes' rule gives the real chance, as true positives over all positives. | Divide the real cases by everyone flagged. | How would you work out the real chance?
      deeper: What does a second test change? | How does sensitivity differ from specificity?
    - mid: Why does the central limit theorem matter in practice?
      plainly: Why do averages tend to follow a bell curve?
      hint: It's about the sample mean.
      points:
      - Means of large independent samples are roughly normal, whatever the data's shape. | Averages form a bell curve even from skewed data. | What becomes normal? | !The data itself becomes normal as the sample grows.
      - The standard error shrinks with the square root of the sample size. | Four times the data halves the error. | How does the spread change with sample size?
      - It justifies confidence intervals and tests for means. | That's why t tests work. | What does it let you do?
      deeper: When does it let you down? | When would you bootstrap instead?
    - mid: What would you check before trusting a linear regression?
      plainly: Which assumptions can make a regression misleading?
      hint: Look at what the model leaves unexplained.
      points:
      - Residuals should show no curve and a steady spread. | Plot residuals for linearity and constant variance. | What would you plot?
      - Errors should be independent, and no few points should dominate. | Check for autocorrelation and influential outliers. | What about the observations themselves?
      - Correlated predictors and omitted variables distort the coefficients. | Watch for multicollinearity and confounders. | What makes a coefficient unreliable? | !A high R squared proves that the model is right.
      deeper: How do you read a coefficient in plain words? | What would you use for a yes or no outcome?
    - senior: Only one in ten people answered your survey. How far can you trust the results?
      plainly: What does a low response rate do, and what can you do about it?
      hint: Think about who chose to answer.
      points:
      - Results are biased if responders differ from the rest on what is measured. | That's nonresponse bias. | What's the danger? | !A large enough sample removes the bias.
      - Compare responders with the population on known traits. | Check age and region against the full list. | How would you look for it?
      - Weight the responses and follow up a sample of nonresponders. | Reweight, and chase some who didn't reply. | How would you correct for it?
      deeper: What can't weighting fix? | What does weighting do to your margin of error?
  experiments:
    name: Experiments and testing ideas
    aliases: [a/b testing, a/b tests, a/b test, ab testing, split testing, experimentation, experimental design, causal inference, optimizely]
    questions:
    - junior: How would you set up an experiment to see if a new checkout page is better?
      plainly: What are the steps of a fair split test?
      hint: The two groups should differ in only one way.
      points:
      - Assign users at random to the old and new versions at the same time. | Randomly split into control and treatment. | Who sees which page? | !Compare this week with last week.
      - Choose one main metric in advance. | Decide up front that it's conversion rate. | How will you judge it?
      - Fix the sample size beforehand and test for significance. | Run until the planned size so it isn't just chance. | When do you stop?
      deeper: What else would you watch for harm? | Why run it for whole weeks?
    - mid: What decides how many users an experiment needs?
      plainly: How do you work out the sample size for a test?
      hint: Think about how small a change you care about.
      points:
      - Smaller effects need much larger samples. | It depends on the minimum detectable effect. | How does the size of the change matter?
      - The baseline rate and the noise in the metric matter. | More variance needs more users. | What about the metric itself?
      - The significance level and power set the accepted error rates. | Typically five percent and eighty percent power. | Which risks do you have to choose?
      deeper: What do you do when you lack the traffic? | Why do small tests exaggerate their wins?
    - mid: A two-week test looks significant on day two, and your manager wants to ship. What do you say?
      plainly: What's wrong with stopping an experiment as soon as it looks good?
      hint: Think about how many chances luck gets.
      points:
      - Checking repeatedly and stopping early inflates false positives. | Peeking makes flukes look real. | What does early stopping do to the error rate? | !It is safe to stop as soon as it is significant.
      - Early results can reflect novelty or the day of the week. | The first users aren't typical. | Why might two days be unusual?
      - Run to the planned end, or use a sequential method. | Wait, unless it was designed for early stopping. | What would you recommend?
      deeper: When would you stop a test early? | What would an uneven split between the groups tell you?
    - senior: You can't randomize a change. How would you estimate its effect?
      plainly: How do you show cause without a split test?
      hint: You need a stand-in for what would have happened anyway.
      points:
      - Find a comparable group that did not get the change. | Use matched regions or a synthetic control. | What do you compare against?
      - Compare the change over time in both groups. | Do a difference in differences. | How do you remove the general trend? | !A simple before and after comparison proves the effect.
      - Test the assumptions, such as parallel trends beforehand. | Check they moved together before, and run a placebo test. | How would you check the method?
      deeper: What could still confound it? | How would you convey the lower confidence?
    - senior: Why can a standard split test mislead in a marketplace or a social network?
      plainly: What goes wrong when users in an experiment affect each other?
      hint: Think about two groups sharing the same drivers.
      points:
      - Treated users affect the control group. | There's spillover, so the groups aren't independent. | Which assumption breaks?
      - The measured effect differs from that of a full launch. | One group just takes supply from the other. | What does that do to the result?
      - Randomize by cluster or by time period instead. | Split by city or run a switchback. | How would you design around it?
      deeper: What does that design cost you? | How would you measure long term effects?
