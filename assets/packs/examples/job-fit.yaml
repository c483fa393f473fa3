# For a question on a line of the posting, by role family. Each speaker lacks the exact thing that is asked for.
job_fit:
  data:
    question: The job asks for dbt. What's the closest you've come to it?
    answer: >-
      I haven't used dbt at work. The closest is last spring, when our revenue report disagreed with finance's. I moved
      14 loose queries into versioned views, and added checks for duplicate and missing keys. They caught two bad loads
      in the first month. Layering and testing SQL carries over, and I'd learn the tool by porting one small model first.
  education:
    question: The job asks for experience of teaching an exam class. What's the closest you've come to it?
    answer: >-
      I haven't had an exam class of my own. Last year I ran the catch-up group for twelve students who had failed their
      mock. I sorted their lost marks by topic, and retaught the worst three. Nine passed in June. Planning a whole
      course is the new part, so I'd ask to moderate my first papers with someone who has examined.
  finance:
    question: The job asks for NetSuite. What's the closest you've come to it?
    answer: >-
      I haven't used NetSuite. I've run month end in Sage for three years, and when we added a second company I set up
      its accounts and the intercompany entries myself. The close stayed at five days. The accounting carries over, and
      I'd learn the screens by redoing last month's close in a test account.
  general:
    question: The job asks for experience of managing a budget. What's the closest you've come to it?
    answer: >-
      I haven't held a budget of my own. Last year I ran our office move, and I got three quotes for each job and tracked
      every invoice against the plan. When the cabling came in high, I kept the old desks to cover it, and we finished
      4 percent under. Forecasting a full year would be new, so I'd start from last year's figures with the finance team.
  healthcare:
    question: The job asks for experience with chest drains. What's the closest you've come to it?
    answer: >-
      I haven't been signed off on chest drains. I look after surgical drains on most shifts. In May I noticed that one
      had stopped while the patient's pain rose, so I called the registrar, and a collection was drained that night.
      Watching the trend carries over. I'd ask to be supervised until I had passed the competency.
  operations:
    question: The job asks for experience of lean methods. What's the closest you've come to it?
    answer: >-
      I have no lean certificate. The closest is when changeovers on my line took 50 minutes. I timed five, and saw that
      half of it was fetching tools, so I set up a cart that was loaded beforehand. They fell to 30 minutes. I'd want the
      formal training, and I'd learn it fastest on one real problem of yours.
  people:
    question: The job asks for experience with unions. What's the closest you've come to it?
    answer: >-
      I haven't worked with a recognised union. When we changed shift patterns for 80 people, I ran the consultation
      with their elected representatives. I gave them the costs up front, and took two of their three proposals. Nobody
      raised a grievance. Collective agreements would be new, so I'd read yours and meet the representatives first.
  product:
    question: The job asks for experience of pricing. What's the closest you've come to it?
    answer: >-
      I haven't owned pricing. The closest is when I moved exports from our free plan to the paid one. I interviewed
      twelve heavy users, then tried it on a tenth of new accounts. Upgrades rose from 3 to 4 percent, and sign-ups held.
      Testing what people will pay for carries over. I'd need finance's help with the margins at first.
  sales:
    question: The job asks for experience of selling to hospitals. What's the closest you've come to it?
    answer: >-
      I haven't sold to hospitals. Last year I sold to a university, which took eight months and a public tender. I
      mapped the six people who could say no, and got the security review started early. It closed at $140,000. Buying by
      committee carries over, and I'd learn the clinical side by sitting in on calls with your customers.
  service:
    question: The job asks for Zendesk. What's the closest you've come to it?
    answer: >-
      I haven't used Zendesk. I've worked in Freshdesk for two years, at about 50 tickets a day. When refund questions
      piled up, I wrote six saved replies and a rule to route them, and our first reply went from nine hours to three.
      Queues and rules carry over, so I'd expect to be at full speed in a couple of weeks.
  software:
    question: The job asks for Kafka. What's the closest you've come to it?
    answer: >-
      I haven't run Kafka. I built our order pipeline on RabbitMQ, and when redelivered messages charged some customers
      twice, I made the consumers idempotent with a key for each order. We've had no duplicates since. Delivery
      guarantees carry over. Partitions and rebalancing would be new, so I'd start by building one small consumer.
