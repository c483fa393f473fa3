roles:
  marketing:
    name: Marketing manager
    aliases: [Marketing, marketer, Brand, Seo, Social media, Advertising,
      Demand generation, growth manager, copywriter, content strategist, content writer, cmo, media planner]
    skills: [campaigns, brand, marketing-metrics]
    core: [market-strategy, experiments, communication]
    behavioral:
      Ownership:
      - junior: Can you walk me through a campaign or piece of content that you're proud of?
        plainly: Which marketing work of yours got the best result?
        hint: Give me the audience, the idea and the number it moved.
        deeper: What insight was it built on? | How much would have happened anyway?
      Learning from failure:
      - mid: Can you tell me about a campaign that flopped?
        plainly: When did your marketing miss its goal?
        hint: Say what you had assumed about the audience.
        deeper: How soon did you stop spending? | What did you test next?
      Conflict:
      - senior: Can you tell me about defending your budget to someone who doubted marketing?
        plainly: When did you have to prove that marketing was worth the money?
        hint: Say which evidence they trusted.
        deeper: What couldn't you prove? | What did you agree to cut?
skills:
  campaigns:
    name: Marketing campaigns
    aliases: [digital marketing, email marketing, content marketing, social media marketing, seo, search engine optimization, ppc, google ads, paid media, paid social, campaign management, marketing campaign, mailchimp, marketo, demand generation]
    questions:
    - junior: How would you plan a campaign for a new product on a small budget?
      plainly: What are the steps in planning a campaign?
      hint: Channels aren't the first decision.
      points:
      - Set a measurable goal and a specific audience. | Decide who it's for and what success is. | What do you settle first?
      - Choose one message and the few channels that the audience uses. | Go where they already are with a clear offer. | How do you pick where to appear? | !Be on every channel at once.
      - Test small, track results and move money to what works. | Try a few versions and scale the winner. | How do you avoid wasting the budget?
      deeper: What would you do with no paid media at all? | What goes in the creative brief?
    - junior: Few people are clicking on your marketing emails. What would you try?
      plainly: How do you improve a weak email campaign?
      hint: Follow the email from sending to clicking.
      points:
      - Check delivery and the quality of the list. | Make sure it isn't going to spam. | What could go wrong before anyone sees it?
      - Segment the audience so that the content is relevant. | Send different messages to different groups. | How do you make it matter to the reader? | !Send more emails to everyone.
      - Test subject lines and one clear call to action. | Split test the subject and the button. | What would you change in the email itself?
      deeper: Why are open rates unreliable? | When would you remove people from the list?
    - mid: How would you choose a creator or partner to promote your product?
      plainly: What makes an influencer partnership worth paying for?
      hint: The follower count is the easiest number to fake.
      points:
      - Check that their audience is real and matches your customers. | Look at engagement and who follows them. | What do you check about their audience? | !Pick whoever has the most followers.
      - Vet their reputation, and agree the brief, rights and disclosure. | Check past posts and make sure it's labeled as an ad. | How do you protect the brand?
      - Start small and track the results. | Test with a unique code or link. | How do you know that it paid off?
      deeper: How much creative control do you give up? | What do you do if they cause a scandal?
    - mid: How would you get a page to rank higher in search?
      plainly: What really matters in search engine optimization?
      hint: Start with what the searcher wants.
      points:
      - Match useful content to the searcher's intent. | Research keywords and answer the question best. | How do you decide what the page says? | !Repeat the keyword as often as possible.
      - Make the page easy to crawl, fast and clearly titled. | Fix the technical and on page basics. | What about the site itself?
      - Earn links from reputable sites. | Build authority with backlinks. | What matters outside your own site?
      deeper: How would you investigate a sudden drop in traffic? | When is paid search the better choice?
    - mid: Your ads get plenty of clicks but few sales. What do you look at?
      plainly: Why might paid traffic fail to convert?
      hint: The fault could lie before or after the click.
      points:
      - Check that conversion tracking works. | Make sure sales are being recorded. | How sure are you that the sales figure is right?
      - Check that targeting brings people who intend to buy. | Look at search terms and audiences. | Who is clicking?
      - Check that the landing page matches the ad and is easy to complete. | Find where they drop off in the funnel. | What happens after the click?
      deeper: What would you test first? | When is a higher cost per click worth paying?
    - senior: Sales says that marketing's leads are poor. How do you respond?
      plainly: How do you fix a dispute about lead quality?
      hint: Follow the leads all the way to revenue.
      points:
      - Trace conversion by source, and check follow up speed. | Look at which leads really close. | How do you find out who's right?
      - Agree a shared definition of a qualified lead and a handoff. | Set criteria and an SLA with sales. | What do the two teams need to agree?
      - Judge marketing on pipeline and revenue rather than volume. | Optimize for deals and keep a feedback loop. | What would you change about your own targets?
      deeper: What do you do with leads that aren't ready? | How would you explain falling lead numbers upward?
  brand:
    name: Brand and communications
    aliases: [brand strategy, brand management, branding, copywriting, content strategy]
    questions:
    - junior: What makes a piece of marketing copy work?
      plainly: How do you write words that get people to act?
      hint: Think about the reader's first three seconds.
      points:
      - It leads with a benefit for a specific reader. | Talk about what they get, in their words. | What goes in the headline?
      - It is short, concrete and backed by proof. | Plain language with a number or testimonial. | What makes it believable?
      - It has one clear call to action. | Tell them exactly what to do next. | What should the last line do?
      deeper: How do you learn the customer's own words? | When does clever beat clear?
    - mid: How would you build a content plan for an organization that posts whatever comes to mind?
      plainly: What turns random posts into a content strategy?
      hint: Start with what the audience is trying to find out.
      points:
      - Choose a few themes where audience needs meet the organization's goals. | Content pillars based on customers' questions. | How do you decide what to talk about?
      - Plan a steady calendar, with distribution for each piece. | Schedule it and repurpose for each channel. | How does it get made and seen? | !Good content finds its audience by itself.
      - Measure against the goal and drop what does not work. | Track leads or sign ups by topic. | How do you improve it over time?
      deeper: How do you keep one voice across many writers? | When would you skip a trend?
    - mid: How would you get a journalist to cover your story?
      plainly: What makes a good media pitch?
      hint: Your announcement isn't automatically their news.
      points:
      - Find an angle that is news to their audience. | It needs a timely hook. | What makes it a story?
      - Send a short, personal pitch to reporters who cover the subject. | Target the right beat. | Who do you approach, and how? | !Send the same release to as many reporters as possible.
      - Have facts, images and a prepared spokesperson ready. | Make it easy to write before deadline. | What do you have ready when they reply?
      deeper: When would you offer an exclusive? | What do you do if they get a fact wrong?
    - senior: A serious complaint about your organization is going viral. What do you do in the first hours?
      plainly: How do you handle a public relations crisis?
      hint: You need to be both quick and right.
      points:
      - Establish the facts with leadership and legal, and pause scheduled posts. | Get the team together and find out what's true. | What happens internally?
      - Acknowledge it quickly and honestly, in one voice. | Put out a holding statement with empathy. | What do you say before you know everything? | !Delete the criticism and say nothing.
      - Help those affected, and keep updating on the action taken. | Contact the person and say what we're fixing. | What follows the first statement?
      deeper: When is silence the right choice? | What if the lawyers forbid an apology?
    - lead: How would you split a budget between building the brand and driving sales now?
      plainly: How do you balance long term and short term marketing?
      hint: One creates demand and the other collects it.
      points:
      - Brand work builds future demand slowly, while performance work captures demand today. | Most buyers aren't in the market yet. | What does each one do?
      - The split depends on the company's stage, cash and diminishing returns. | Shift to brand as direct channels saturate. | What decides the ratio?
      - Measure brand on longer horizons, with tracking and experiments. | Awareness, branded search and regional tests. | How do you know that the brand money works?
      deeper: What do you cut in a downturn? | When is a rebrand justified?
  marketing-metrics:
    name: Marketing measurement
    aliases: [marketing analytics, google analytics, ga4, roas, customer acquisition cost, marketing attribution, conversion rate optimization, performance marketing, growth marketing]
    questions:
    - junior: A post gets a million views. How do you tell whether it did any good?
      plainly: Which numbers show that marketing worked?
      hint: Go back to what it was for.
      points:
      - Judge it against its goal, since views alone are a vanity metric. | It depends whether we wanted awareness or sales. | What do you compare it with? | !More views always means success.
      - Check that it reached the target audience. | See if the right people engaged. | Who was watching?
      - Track the actions that followed, against the cost. | Use tagged links to count sign ups and sales. | What did they do next?
      deeper: How would you capture effects without a click? | What would you report to your boss?
    - mid: How do you work out what you can afford to pay for a new customer?
      plainly: How do acquisition cost and lifetime value fit together?
      hint: Revenue isn't what you keep.
      points:
      - Acquisition cost is sales and marketing spend divided by new customers. | CAC is total spend over customers won. | How do you calculate the cost?
      - Lifetime value comes from margin and retention. | LTV is the profit over the time they stay. | What is a customer worth? | !Lifetime value is the revenue from the first order.
      - Value should comfortably exceed cost, with a payback the business can fund. | Around three to one, paid back in about a year. | How do you compare the two?
      deeper: Why does the cost rise as you spend more? | What can a blended figure hide?
    - senior: Your retargeting ads show a superb return. Why might you doubt it?
      plainly: How do you know that an ad caused the sale?
      hint: Think about who sees those ads.
      points:
      - Many of those people would have bought anyway. | It's taking credit for sales that aren't incremental. | Who is being targeted?
      - Last click attribution overcredits the final touch. | Earlier channels get no credit. | How is the credit assigned? | !Attribution reports prove that the ad caused the sale.
      - A holdout test measures the true lift. | Turn it off for a random group or region. | How would you find the real effect?
      deeper: When would you use a marketing mix model? | How do privacy limits change your measurement?
    - senior: You get twenty percent more budget. How do you decide where it goes?
      plainly: Where does the next dollar of marketing do the most?
      hint: The best channel so far may be full.
      points:
      - Compare the return on extra spend rather than the average return. | Look at marginal returns, since channels saturate. | Which return matters? | !Put it all in the channel with the best average return.
      - Weigh the quality of the customers that each channel brings. | Check retention and lifetime value by source. | What about the kind of customer you get?
      - Scale in steps and keep some for new tests. | Ramp up gradually and try a new channel. | How quickly would you spend it?
      deeper: When would you hand the money back? | How long do you give a new channel?
  market-strategy:
    name: Positioning and pricing
    aliases: [go to market, market research, market segmentation, competitive analysis, product marketing, pricing strategy, marketing strategy, brand positioning, market analysis]
    questions:
    - junior: How do you decide who a product's target customer is?
      plainly: How do you segment a market and choose a part of it?
      hint: Everyone is not an answer.
      points:
      - Group customers by needs and behavior, using research. | Interview people and look at who buys and why. | How do you divide the market?
      - Compare the segments on size, reach and willingness to pay. | See which is big enough and reachable. | What makes a segment attractive?
      - Focus where the product has an edge. | Pick the group we serve better than competitors. | How do you choose one? | !Target everyone to maximize sales.
      deeper: Why are demographics often a weak guide? | When would you add a second segment?
    - mid: How would you position a product in a crowded market?
      plainly: How do you give people a reason to choose you?
      hint: Start with what they'd use if you didn't exist.
      points:
      - Identify the target customer and their real alternatives. | Know who it's for and what they compare us with. | What's the frame of reference?
      - Claim a difference that they value and that you can prove. | One unique benefit with evidence. | What do you stand on?
      - Test it with customers and use it consistently. | Check the message lands, then repeat it everywhere. | How do you know it works?
      deeper: What do you give up with that position? | What if a competitor copies the claim?
    - mid: How would you estimate the size of the market for a new product?
      plainly: How do you put a number on an opportunity?
      hint: Build it up from customers.
      points:
      - Multiply the number of potential customers by their yearly spend. | Bottom up, buyers times price. | Which numbers do you multiply?
      - Narrow it to the share that you can serve and win. | Go from total market to obtainable market. | How much of that is really open to you?
      - State the assumptions and cross check with another method. | Compare with a top down figure. | How do you know it's not fantasy?
      deeper: Which assumption moves the answer most? | What if the category doesn't exist yet?
    - senior: How would you set the price of a new product?
      plainly: What goes into a pricing decision?
      hint: There's a floor and a ceiling.
      points:
      - Start from the value to the customer and their willingness to pay. | Use value based pricing. | What sets the ceiling? | !Just add a markup to the cost.
      - Check it against costs and competing alternatives. | Cost is the floor and competitors are the reference. | What else constrains it?
      - Test prices and packages on real buyers. | Try tiers and watch conversion and profit. | How do you validate it?
      deeper: Why is asking people what they'd pay unreliable? | How would you raise it later?
    - lead: A bigger competitor launches a cheaper copy of your product. How do you respond?
      plainly: What's your strategy when you're undercut?
      hint: Find out who would really switch.
      points:
      - Assess which customers are at risk from real evidence. | Look at win loss data and talk to customers. | How serious is it?
      - Strengthen what they cannot easily copy. | Double down on our niche and service. | Where do you fight?
      - Avoid a price war, and use targeted offers instead. | Protect key accounts without cutting list price. | What do you do about price? | !Match their price immediately.
      deeper: What would make you cut prices after all? | What do you tell the sales team tomorrow?
