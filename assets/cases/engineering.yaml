# docs/content.md describes the form of a case.

slow-checkout:
  title: Checkout is failing
  format: Operations problem
  level: mid
  roles: [software-engineer, devops-engineer]
  brief: You're on call for an online shop. An alert says that checkout is slow, and some orders are failing.
  ask: What would you ask me, to size up the outage?
  facts:
    the impact: One checkout in five times out, in every region. Browsing is fine. | How many users are affected? | What's the error rate? | What share of orders fail? | Is it only checkout, or the whole site? | Is it in one region? | customers severity errors scope blast radius percent
    recent changes: A release went out thirty minutes ago. It added order history to the checkout page. | Was there a deploy? | Did any code or config go out today? | push
    the metrics: The database is at full load, and its connections are used up. The app servers are idle. | What do the dashboards and logs show? | How does the database look? | Which component is slow? | Are the servers overloaded? | Are we running out of connections? | CPU memory monitoring queries graphs traces DB pool
    the timing: It began twenty-five minutes ago, and is getting worse. | When did the alert fire? | Is it getting worse?
    traffic: Traffic is normal for the time of day. | Is there a spike in traffic? | Are there more visitors than usual? | Is a sale running? | load attack DDoS surge bots
    rollback: A rollback takes five minutes. The release changed no tables. | Can we roll back? | Is it safe to go back to the last version? | Were there schema changes? | revert undo migration
    dependencies: The payment provider is healthy. | Is a third party service down? | Is the payment gateway working? | vendor external upstream Stripe processor
  stages:
    response:
      ask: One checkout in five fails, the database is saturated, and a release went out just before. What do you do in the next ten minutes?
      plainly: What are your first actions, in order?
      hint: Customers come before the explanation.
      points:
      - Roll back first, and look for the root cause afterwards. | What stops the damage soonest?
      - Declare an incident, and keep support and the owners informed. | Who needs to know?
      - Confirm recovery in the metrics, and check for customers charged without an order. | How do you know that it's over?
      deeper: What if the rollback doesn't help?
    prevention:
      ask: The cause was a new query with no index, which was fast in testing. What would you change?
      plainly: How do you stop this kind of failure coming back?
      hint: Think about before, during and after a release.
      points:
      - Add the index, and test queries on data of production size. | Why did testing miss it?
      - Release gradually, with automatic rollback on errors. | How could fewer customers have been hit?
      - Use timeouts, so that an optional feature cannot take checkout down. | Why did order history break payment?
      deeper: How would you run the review afterwards?

release-decision:
  title: A bug before the release
  format: Operations problem
  level: mid
  roles: [qa-engineer, frontend-engineer, software-engineer]
  brief: A big release ships tomorrow. A tester has just seen an order submitted twice, and nobody has been able to reproduce it.
  ask: What would you ask me about the double order?
  facts:
    the conditions: It happened on a phone with a weak signal, after the button seemed to freeze. | What were the steps? | Which device and network was it on? | What was the tester doing at the time? | Did they click twice? | browser environment reproduce mobile connection
    the evidence: The logs show two identical requests, two seconds apart, and two charges. | What do the logs show? | Was the customer charged twice? | Did the server get two requests? | Are there two orders in the database? | trace backend
    recent changes: This release rewrites the checkout form. The old one never did this. | Is the bug new in this release? | Does it happen in production today? | regression
    the deadline: Advertising starts tomorrow at noon, but doesn't mention the new checkout. | Can we delay the release? | Why must it ship tomorrow? | postpone
    feature flags: The new form is behind a flag. | Can we turn the feature off? | Can we ship without that part? | toggle disable rollback
    test coverage: The automated tests all run on a fast network. | What do the existing tests cover? | Did we test on slow connections? | automation QA
  stages:
    diagnosis:
      ask: It was a phone on a weak signal, and the logs show two identical requests. How would you reproduce it and pin it down?
      plainly: How would you make it happen on demand?
      hint: Recreate the conditions, rather than repeating the steps.
      points:
      - Throttle the network or delay the response, then tap twice. | How do you recreate the conditions?
      - Tell a second tap from an automatic retry, using the requests. | What could have sent the second request?
      - Check that the server rejects duplicates, such as with an idempotency key. | Is disabling the button enough?
      deeper: What would the regression test look like?
    decision:
      ask: You can now reproduce it, and a safe fix needs two days. The product manager wants to ship tomorrow. What do you recommend?
      plainly: Do you ship, delay or do something else?
      hint: It needn't be all or nothing.
      points:
      - State the risk in customer terms, with how often and how badly it would happen. | How would you describe the risk?
      - Ship with the new form switched off, and enable it after the fix. | Is there a way to keep the date?
      - Agree who decides, and monitor for double charges after release. | What do you watch once it's live?
      deeper: What if you're overruled?

wrong-dashboard:
  title: Revenue is overstated
  format: Metrics diagnosis
  level: mid
  roles: [data-engineer, data-analyst]
  brief: Finance says that the revenue dashboard is eight percent higher than the billing system. The board meets in two days.
  ask: What would you ask me about the mismatch?
  facts:
    the timing: The two matched until the third of the month. Only three days since then are too high. | Did they ever match? | Is every day off, or only some? | dates period
    the pipeline: A nightly job appends the day's orders. It failed midway and was rerun on those three nights. | How is the data loaded? | Did any jobs fail? | Where does the dashboard get its data? | Was anything rerun or backfilled? | ETL ingestion retry batch source airflow
    the definitions: Both use the same definition, currency and time zone. | Do they define revenue the same way? | Are refunds included? | Is it gross or net in both? | Could it be time zones or currency? | calculated logic tax
    row counts: The warehouse has more rows than distinct order numbers. | Are there duplicate rows? | Do the row counts match? | Are orders being counted twice? | Is the order ID unique? | records double dupes
    other consumers: Sales commissions are calculated from the same table. | Who else uses this data? | Does anything else depend on that table? | downstream reports
  stages:
    diagnosis:
      ask: The nightly job appends orders, and was rerun after failing on three nights. How do you confirm the cause and repair the data?
      plainly: How do you prove what happened, and put it right?
      hint: Count something that should be unique.
      points:
      - Look for repeated order numbers on those days. | Which query would prove it?
      - Reload the affected days from the source, and reconcile with billing. | How do you know the repair is right?
      - Tell finance and the other users of the table which figures were wrong. | Who else is affected?
      deeper: How would you repair it without taking the dashboard down?
    prevention:
      ask: What would you change, so that finance is never the first to notice again?
      plainly: How do you prevent this, and detect it?
      hint: A rerun should be harmless.
      points:
      - Make the load idempotent, by merging on a key or replacing the partition. | What should a rerun do?
      - Test uniqueness and reconcile totals automatically. | Which checks would have caught it?
      - Publish only after the checks pass, and alert an owner when they fail. | What happens when a check fails?
      deeper: How would you handle orders that arrive late?

stolen-login:
  title: A suspicious login
  format: Operations problem
  level: mid
  roles: [security-engineer, devops-engineer]
  brief: An alert shows that someone in your finance team has signed in from two countries, twenty minutes apart.
  ask: What would you ask me about that login?
  facts:
    the activity: The second session created a mail forwarding rule, and downloaded forty invoices. | What did the account do after the login? | What do the logs show? | What was done in the suspicious session? | Was any data taken? | attacker exfiltrated accessed mailbox rules
    the user: She's in the office, and uses no VPN. She followed a sign-in link in an email this morning. | Have we contacted the user? | Is she traveling or on a VPN? | Where is she really? | Did she click on anything? | trip abroad employee phishing proxy
    the access: She can approve supplier payments, but has no administrator rights. | What does the account have access to? | What's her role? | Can she move money? | permissions privileges admin
    the second factor: She typed her one-time code into the linked page. | Is multi factor authentication enabled? | How did they get past two factor? | MFA 2FA OTP token
    the spread: Thirty other people got the same email. | Are other accounts affected? | Is it only her account? | Did others get the email? | anyone else lateral
  stages:
    response:
      ask: She was phished, and the intruder's session is still active, forwarding her mail. What do you do in the first hour?
      plainly: What are your first actions, in order?
      hint: A new password alone may not put them out.
      points:
      - Revoke her sessions, reset her credentials and remove the forwarding rule. | How do you get the intruder out?
      - Preserve the logs, and check who else got the email or followed it. | How far has it spread?
      - Warn finance to hold payment changes, and inform the incident lead. | What is the intruder likely to try next?
      deeper: When would you involve the lawyers?
    prevention:
      ask: It's contained. Which changes would you ask for first?
      plainly: How do you make the next attempt fail?
      hint: Assume that someone will always click.
      points:
      - Use phishing-resistant sign-in, such as security keys or passkeys. | Why didn't the one-time code help?
      - Block or alert on outside forwarding and unusual sessions. | How would you notice sooner?
      - Verify bank detail changes by a separate channel, and make reporting easy and blameless. | What protects the money if an account falls?
      deeper: How would you justify the cost?

cracked-bracket:
  title: Parts failing in service
  format: Operations problem
  level: mid
  roles: [engineer]
  brief: A steel bracket that you're responsible for has started cracking in service. It passed every design check.
  ask: What would you ask me about the cracks?
  facts:
    the failures: Nine of four hundred have cracked, all at the weld toe, after about six months. | How many have failed? | Where does it crack? | What share have cracked? | How long were they in service? | location rate weld
    the loading: All nine sit beside a vibrating pump. The design checks used static loads only. | What loads does it see? | What's the operating environment? | Do the failed ones have anything in common? | Did the analysis cover fatigue? | vibration stress temperature cyclic dynamic installed
    recent changes: A new supplier began welding them a year ago. | Is the supplier or process different? | manufacturing
    the fracture: The surface shows beach marks, with no bending or rust. | What does the fracture surface look like? | Has anyone examined a broken one? | Is it fatigue or overload? | corrosion inspection metallurgy
    the consequences: Each holds a hot water pipe above a walkway. | Is there a safety risk? | What happens if it fails? | What does the bracket hold up? | hurt injured danger critical
    the material: The steel meets its specification. | Is the material to spec? | What kind of steel is it? | Was the steel tested? | grade certificate
  stages:
    diagnosis:
      ask: The cracks start at the weld, only beside vibrating pumps, and the checks used static loads. How would you establish the cause?
      plainly: What do you suspect, and how would you prove it?
      hint: A small load can do damage if it repeats.
      points:
      - Suspect fatigue, from cyclic load at a stress concentration. | Which failure mode fits?
      - Measure the real vibration or strain, and check for resonance. | What would you measure on site?
      - Examine failed and sound parts, including weld quality. | How would you rule the supplier in or out?
      deeper: Why might a thicker bracket not help?
    decision:
      ask: Hundreds are still in service, holding hot pipes above walkways. A redesign takes two months. What do you do?
      plainly: What happens now, and what happens later?
      hint: Deal with the people underneath first.
      points:
      - Make it safe now, by inspecting and supporting the highest-risk brackets. | What happens this week?
      - Tell the client and the responsible engineer, in writing. | Who has to know?
      - Fix the cause with isolation or a better detail, and verify it under cyclic load. | How will you know that the new design lasts?
      deeper: What would you change in the design process?
