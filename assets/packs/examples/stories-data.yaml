# Example answers by competency. Every person and event in them is invented.
families:
  data:
    roles: [data-analyst, data-scientist, data-engineer, statistician, scientist]
    stories:
      Introduction: >-
        I'm an analyst with four years' experience, now at a meal-kit company, where I cover retention. I came from a
        biology lab, so I'm wary of any result without a control group. Last year I showed that late first deliveries
        drove most early cancellations, and fixing them cut those by a fifth. I'd like to do that kind of work with more
        experiments, which is what this role offers.
      Motivation: >-
        Your posting says analysts sit with the product teams and design the experiments. Today I'm usually brought in
        after a launch, to explain a number that can no longer be explained. The two times I helped plan a test, we got
        a clear answer and acted on it within a week. I want that to be the ordinary case, and you run enough tests for
        it to be.
      Impact: >-
        We were losing 30 percent of new customers within a month, and the plan was a bigger discount. I joined delivery
        logs to cancellations, and found that people whose first box was late left at twice the rate. That could have
        been geography, so I proposed a test: priority shipping for half of first boxes. Cancellations in that half were
        24 percent, and we dropped the discount.
      Ownership: >-
        Finance and marketing reported different customer counts every month, and each meeting began with that argument.
        Neither was my team, but I knew both queries. I traced the gap to refunds and test accounts, wrote one
        definition, and got both leads to sign it before I built anything. Then I pointed both dashboards at one table.
        They've matched for 14 months.
      Conflict: >-
        A product manager wanted to call a test after four days, because it was up 6 percent. I thought it was too
        early, but he had a release window to meet. I showed him three of our past tests that had looked as good on day
        four and ended flat. We agreed to wait one more week, and to prepare the release meanwhile. The lift settled at
        2 percent, and we shipped with an honest forecast.
      Learning from failure: >-
        I built a churn model that scored beautifully offline and did nothing in production. One feature, a support tag,
        was only added after a customer had cancelled. I told the team that their two weeks of calls had been wasted by
        my error. I rebuilt the training set from dated snapshots, and the honest model still doubled the hit rate of
        their calls. I now check when every field gets written.
      Teamwork: >-
        A new analyst's totals kept coming out too high, and he'd stopped sharing drafts. I asked him to talk me through
        one query, and he spotted a join that duplicated rows. Rather than review everything for him, I showed him my
        habit of counting rows before and after each join. His next ten reports needed no corrections, and he added the
        check to our team template.
      Communication: >-
        I had to tell our marketing director that her favorite campaign had no measurable effect. I met her alone before
        the review, so that it wouldn't be a public surprise. I showed one chart, with sales rising equally in the
        regions that never saw it, and said plainly what the data couldn't rule out. She moved $80,000 to a channel that
        had tested well, and asked for a holdout on the next campaign.
      Prioritizing: >-
        I once had 14 open requests and a board report due. I asked each requester what decision their number would
        change, and by when. Five had no decision behind them, and four could be answered from an existing dashboard, so
        I sent links. I did the board report and the two pricing questions, and gave the other three a date. Everything
        with a decision attached was on time.
      Problem solving: >-
        Conversion appeared to drop 15 percent overnight, and people wanted to roll back a release. Revenue hadn't
        moved, so I suspected the denominator. I split visits by browser and country, and nearly all the growth came
        from one data center. It was a price scraper. I filtered it out, the rate was flat, and the release stayed. I
        added an alert for sudden shifts in the traffic mix.
      Adaptability: >-
        Halfway through a six-week forecasting project, the company dropped the product line I was forecasting. I spent
        a day sorting out what could be reused, and the data cleaning and backtests could. I asked operations what they
        needed most, which was weekly staffing. I used a simple seasonal model, since there were three weeks left. It
        cut their forecast error from 18 percent to 11.
      Integrity: >-
        A director asked me to start a growth chart in March, which would hide a bad winter from investors. I said I
        thought it would mislead them, and that they'd find the full numbers anyway. I offered a version with the whole
        year, and a note on what had changed in March. He wasn't pleased, but he used it. The investors spent most of
        the meeting asking about the recovery.
      Leadership: >-
        I wanted our five analysts to review each other's work, and they saw it as a delay. I put my own analysis up
        first, and they found a real error in it, which helped. I limited review to numbers going to executives, and to
        one day. After hearing their complaints, I also dropped the style rules. Corrections after publication went from
        seven in a quarter to one.
      Rigor: >-
        One of my assays showed a threefold effect, which was better than anyone expected. Before telling the group, I
        checked the plate layout, and saw that all the treated samples sat on the edge, where evaporation is worst. I
        reran it with randomized positions and had a colleague blind the labels. It cost two weeks. The real effect was
        1.4-fold, and it held in three more runs and in the paper.
      Influence: >-
        Marketing wanted to launch a discount to everyone at once, which would have left us no way to measure it. I had
        no say over the launch, so I asked their director what she would need at budget time. She said proof. I showed
        her that holding back five percent of customers would cost about $8,000 and give her that. She agreed, the
        discount showed a four percent lift, and her team now asks for a holdout first.
      Mentoring: >-
        A junior analyst kept sending me queries whose totals were too high. I had been fixing them myself, which taught
        him nothing. So I asked him to predict the row count before every join, and to bring me only the ones that
        surprised him. He found his own duplicate keys within a week. After two months I stopped reviewing his routine
        reports, and he wrote the checklist that we give to new starters.
