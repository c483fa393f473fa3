roles:
  communications:
    name: Communications
    aliases: [Communications, Public relations, Public affairs, Media relations, press officer, press secretary, publicist,
      spokesperson, public information officer, communications officer, communications specialist, communications manager,
      public affairs specialist, public affairs officer, pr manager]
    skills: [media-relations, public-writing, communication]
    core: [judgement, campaigns, teamwork]
    behavioral:
      Working under pressure:
      - junior: Can you tell me about something you had to write against a very tight deadline?
        plainly: When did you have to get words out fast, and still get them right?
        hint: Say how long you had, and what you checked before it went out.
        deeper: What did you leave out to save time? | Who signed it off?
      - mid: Can you walk me through a story about your organization that was going badly?
        plainly: When did you handle coverage that was hostile or unfair?
        hint: Start from the first call or post that told you there was trouble.
        deeper: What did you decide not to respond to? | How did the coverage change afterwards?
      Influence:
      - senior: Can you tell me about a time you talked a leader out of saying something publicly?
        plainly: When did your advice on a message go against what the boss wanted?
        hint: Say what they wanted to say, and the risk that you saw in it.
        deeper: What did you offer them instead? | What would you have done if they had insisted?
skills:
  media-relations:
    name: Media relations
    aliases: [public relations, public affairs, crisis communications, press office, spokesperson, press conferences, media inquiries, news media]
    questions:
    - junior: A reporter calls with a question that you can't answer yet. What do you do?
      plainly: How do you handle a press inquiry when you don't have the facts?
      hint: Think about what you need from them, and what they need from you.
      points:
      - Find out their deadline, their outlet and exactly what they are asking. | I ask when they need it by and what the story is. | What do you ask the reporter before hanging up?
      - Do not guess or speculate, and check the facts with whoever knows. | I never wing it, I go to the expert and confirm. | Where does your answer come from? | !Give your best guess so that they have something.
      - Get back to them before the deadline, even if only with an update. | I call back on time with an approved line. | What if you still have nothing when their time is up?
      deeper: What's wrong with saying no comment? | What changes if they ask to go off the record?
    - junior: How do you get a journalist interested in a story?
      plainly: What makes a pitch to the press work?
      hint: Think about it from the side of their readers.
      points:
      - Lead with what is new and why it matters to their audience. | It needs a real news hook that their readers care about. | What makes it news, and not an advertisement?
      - Approach the reporters who cover that subject, personally. | I read their work and target the right beat, with no mass emails. | How do you choose who hears from you? | !Send the same pitch to as many outlets as possible.
      - Offer people to interview, data or pictures. | I have a spokesperson, a case study and photos ready. | How do you make the story easy for them to run?
      deeper: What would make you give a story to one outlet alone? | How do you follow up without being a nuisance?
    - mid: A news outlet has published something false about your organization. How do you respond?
      plainly: What do you do about an inaccurate story?
      hint: Not every error deserves the same response.
      points:
      - Confirm that it is a factual error, and judge how much harm it does. | I check it's really wrong and whether it matters. | How do you decide whether to respond at all?
      - Contact the reporter with evidence and ask for a correction, then the editor. | I call the journalist first and show them the facts. | Who do you go to first? | !Attack the reporter publicly.
      - Put the accurate facts on your own channels without repeating the error. | We post the right information and brief our staff and partners. | What about the people who have already read it?
      deeper: What if the story is accurate but unfair? | When would responding make things worse?
    - mid: How do you prepare an expert for a difficult television interview?
      plainly: How do you get a spokesperson ready?
      hint: Think about what they will say, and what they will be asked.
      points:
      - Agree two or three key messages in plain words. | We pick a few short points that they must land. | What should they walk in knowing by heart?
      - Rehearse the hardest likely questions. | I run a mock interview with the nasty questions. | How do you keep them from being surprised?
      - Teach them to answer honestly and then bridge back, and never to speculate. | Acknowledge the question, stick to what they know and return to the message. | What should they do with a question that they can't answer?
      deeper: When would you decline the interview? | How do you tell a senior person that they came across badly?
    - senior: There has been a serious accident at one of your sites, and the facts are unclear. How do you run the first hour of communications?
      plainly: What do you say and do as an emergency breaks?
      hint: Silence gets filled by other people.
      points:
      - Issue a holding statement quickly, with confirmed facts and concern for those affected. | Get a short statement out with only what we know. | What goes out before you have the whole picture? | !Say nothing until every fact is known.
      - Use one spokesperson, and coordinate with the people handling the incident. | One voice, cleared with the incident lead and legal. | How do you avoid conflicting accounts?
      - Tell families and staff first, and give the public any safety instructions. | Employees and next of kin shouldn't learn it from the news. | Who must hear from you before the press does?
      - Monitor coverage and rumors, and update on a set schedule. | We watch social media and say when the next update is. | What happens after the first statement?
      deeper: What if the lawyers want you to say nothing? | What would you have prepared in advance?
    - lead: How would you show that your communications work is making a difference?
      plainly: How do you measure public relations?
      hint: Counting clippings is only the start.
      points:
      - Start from the organization's goals, and set a baseline. | Agree what we're trying to change and measure it beforehand. | What do you settle before the work begins?
      - Judge coverage by its tone, its audience and whether the message came through. | Quality and sentiment matter more than the number of mentions. | What makes one piece of coverage worth more than another? | !Add up what the space would have cost as advertising.
      - Measure changes in awareness, trust or behavior. | Surveys, sign-ups or whatever we wanted people to do. | How do you know that anyone changed their mind?
      deeper: How do you count a crisis that never happened? | What would you stop doing if the budget were halved?
  public-writing:
    name: Writing for the public
    aliases: [press releases, news releases, speechwriting, plain language, talking points, community outreach, community relations, internal communications]
    questions:
    - junior: How do you structure a press release?
      plainly: What goes where in a news release?
      hint: An editor may read only the first lines.
      points:
      - Put the news in the headline and first paragraph, with who, what, when, where and why. | Most important thing first, like an inverted pyramid. | What must the opening tell them? | !Begin with the history of the organization.
      - Add a quote that gives a human view, and the supporting facts. | A quote from a named person and some numbers. | What goes in the middle?
      - End with background on the organization and a contact. | Boilerplate and who to call. | What does a reporter need at the bottom?
      deeper: What makes a quote worth printing? | When is a release the wrong tool?
    - mid: How do you turn a technical report into something the public will understand?
      plainly: How do you write about a specialist subject for everyone else?
      hint: Begin with the reader, not with the report.
      points:
      - Lead with what it means for the reader. | I start with how it affects them and what they should do. | How do you choose what comes first?
      - Replace jargon with everyday words, short sentences and examples. | Plain language, no acronyms, and a comparison they know. | What happens to the technical terms?
      - Have the expert check that it is still accurate. | The author reviews it so I haven't changed the meaning. | How do you avoid simplifying it into something untrue?
      deeper: How do you convey uncertainty without losing people? | How would you test it on real readers?
    - mid: Your organization must announce a change that its own staff won't like. How do you plan that?
      plainly: How do you communicate bad news inside an organization?
      hint: The order in which people hear it matters.
      points:
      - Tell those most affected first, directly, before any public announcement. | The people it hits hear it in person and first. | In what order do people find out?
      - Be honest about the reason and what it means for them. | Say why, plainly, with no spin. | What does the message itself have to contain?
      - Brief managers, and give staff a way to ask questions. | Managers get talking points and we hold an open session. | What happens once they've read it?
      deeper: What do you do if it leaks the day before? | How would you know how it landed?
    - senior: A community distrusts your organization and opposes its project. How do you engage with them?
      plainly: How do you rebuild trust with hostile local groups?
      hint: More messages are rarely the answer.
      points:
      - Listen first, to learn their real concerns. | I meet residents and hear them out before we pitch anything. | What comes before any message of your own?
      - Work through local leaders and groups whom people already trust. | Partner with community organizations and go where they are. | Who should carry the message?
      - Be clear about what can change, keep promises and report back. | Show what we did with their feedback. | How do you show that it isn't only for show?
      deeper: How do you reach those who never come to meetings? | What if the decision has already been made?
