# Questions on a resume line, by the first type whose `verbs` hold the line's opening verb. The last type takes
# the rest. `story` is asked in a behavioral round and `technical` in a technical one; a type with no
# `technical` questions is left out of that round.
- topic: Impact
  interest: 0.25
  verbs: >-
    cut turn reduce lower decrease increase raise grow improve boost double triple halve save speed accelerate
    optimize optimise streamline shorten drive eliminate scale exceed achieve generate expand enhance
  story:
    - How did you go about it?
    - What was the hardest part of getting there?
    - What did you do that made the biggest difference?
  technical:
    - How did you work out what needed to change?
    - How did the most important change work?
  hint: Start with how things stood before, then the first thing that you changed.
- topic: Mentoring
  verbs: mentor coach train teach tutor onboard precept educate instruct guide
  story:
    - Think of one person who struggled. What did you do for them?
    - Pick one person you helped. What did you do that made a difference to them?
  hint: Pick one person. Say where they were stuck, what you tried, and where they ended up.
- topic: Leadership
  verbs: lead manage direct head supervise oversee spearhead run own chair found co-found coordinate co-ordinate organize organise
  story:
    - What was the hardest call you had to make there?
    - Think of a moment when that went off track. What did you do?
    - What's one decision you made there that someone else might have made differently?
  technical:
    - How did you handle the biggest risk in that work?
    - What was the hardest practical problem you had to solve there?
  hint: Think of one day when people were waiting on your decision, and start there.
- topic: Collaboration
  interest: -1
  verbs: collaborate assist help support work partner participate contribute liaise communicate follow co-author
  story:
    - What's one piece of that work that was yours alone?
    - Pick one real case. What was your own part in it?
    - Think of a time you and the others disagreed. What did you do?
  technical:
    - Pick one piece that you did yourself. How did you do it?
  hint: Pick one project, and separate what you did from what the others did.
- topic: Execution
  verbs: >-
    build set create design develop implement write launch ship architect re-architect engineer devise make produce
    deploy automate redesign rebuild rewrite migrate move integrate program prototype deliver
  story:
    - What was the hardest problem you hit along the way?
    - What's one decision you made there that shaped the result?
    - Think of something that didn't go to plan. How did you handle it?
  technical:
    - Which part was the most difficult to get right?
    - How did you approach it, from first step to finished work?
    - What was the hardest decision in that work?
  hint: Start with who needed it and why, then one choice that you made along the way.
- topic: Influence
  verbs: introduce establish initiate propose pioneer champion negotiate persuade pitch present secure close sell
  story:
    - How did you win over the person who was hardest to convince?
    - What did you have to do to get people on board?
  technical:
    - How did you go about that, in practice?
  hint: Think of one person whose agreement you needed, and what you did to get it.
- topic: Problem solving
  verbs: >-
    research analyze analyse investigate conduct study evaluate assess audit identify discover test interview publish
  story:
    - What did you do with the most important thing you found?
    - What's one finding that changed what you did next?
  technical:
    - How did you check that your conclusions were right?
    - What was your method, step by step?
  hint: Pick one question that you had to answer, and say how you went about it.
- topic: Problem solving
  verbs: diagnose resolve fix troubleshoot debug repair
  story: &faults
    - Take the hardest case. How did you get to the bottom of it?
  technical: *faults
  hint: Start with the symptom, then what you ruled out.
- topic: Achievement
  verbs: win earn receive award promote select recognize recognise name
  story:
    - What was the work behind that?
    - What did you do to earn that?
  hint: Think of the piece of work that led to it, and your own part in that.
- topic: Ownership
  interest: -0.5
  verbs: ""
  story:
    - What's one specific piece of that work you can take me through?
    - Think of a time that was harder than usual. What did you do?
    - What's one real example that shows your own part in that?
  technical:
    - Take one real example. How did you do it, step by step?
    - What takes the most skill in that work, going by a case you handled?
  hint: Pick one day or one case. Say what needed doing, what you did, and how it ended.
