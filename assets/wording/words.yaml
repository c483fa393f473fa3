# The English that the interviewer needs in order to read a resume line aloud. Each list is split at spaces.
verbs: >-
  accelerate access achieve act adapt add address adjust administer adopt advise advocate agree align allocate
  allow analyse analyze animate answer apologise apologize apply approve architect arrange ask assemble assess
  assign assist attend audit author automate avoid award balance batch benchmark block boost brief cache
  calculate call care carry cause chair champion change chart check clean close co-author co-found co-ordinate coach
  collaborate collect combine communicate compare compile complete conduct configure connect consolidate
  consult contact contain contribute convert convince coordinate copy cost counsel count cover create
  cultivate debug decide decrease define delegate delete deliver demonstrate depend deploy design develop
  devise diagnose direct discover discuss document double draft drop earn edit educate eliminate enable
  enforce engage engineer enhance ensure escalate establish estimate evaluate exceed execute expand explain
  facilitate fail file fix flag focus follow forecast foster found gather generate guarantee guide halve
  handle head help hide hire host identify implement improve increase index influence initiate inspect install instruct
  integrate interpret interview introduce investigate launch learn let liaise limit listen load lock log look
  lower maintain manage map measure mentor merge migrate miss model monitor move name negotiate offer onboard
  open operate optimise optimize organise organize overlook own pair participate partner perform persuade pick
  pilot pioneer pitch plan point practice practise precept prepare present prevent prioritise prioritize
  process produce profile program promote propose protect prototype provide publish pull push raise
  re-architect reach receive recognise recognize recommend reconcile record recruit redesign reduce refactor
  release remove repair replace report represent request require research resolve respond restore restrict retry
  return review revise roll save scale schedule secure select serve share ship shorten show simplify slow
  solve sort spearhead spread start stay stop store streamline study suggest supervise support switch talk
  test trace track train translate treat triage triple troubleshoot try turn tutor underestimate update
  upgrade use utilise utilize validate verify visit volunteer wait watch work
irregular:
  {began: begin, bought: buy, broke: break, forgot: forget, brought: bring, built: build, caught: catch, chose: choose, cut: cut,
   did: do, drew: draw, drove: drive, dug: dig, fell: fall, found: find, gave: give, got: get, grew: grow,
   held: hold, kept: keep, led: lead, left: leave, lost: lose, made: make, met: meet, oversaw: oversee,
   paid: pay, put: put, ran: run, read: read, rebuilt: rebuild, redid: redo, threw: throw, understood: understand, stood: stand,
   rewrote: rewrite, rose: rise, sat: sit,
   sent: send, set: set, shut: shut, sold: sell, sped: speed, spent: spend, split: split, spoke: speak,
   taught: teach, took: take, went: go, won: win, wrote: write, came: come, became: become, said: say,
   told: tell, thought: think, knew: know, felt: feel, saw: see, heard: hear, meant: mean, dealt: deal, fought: fight,
   flew: fly, froze: freeze, hid: hide, laid: lay, learnt: learn, lent: lend, overcame: overcome, rang: ring,
   reran: rerun, rethought: rethink, sought: seek, swept: sweep, tore: tear, undid: undo, withdrew: withdraw}
# Verbs that report a thought or a state. What follows them is no action to ask about.
stative: >-
  think know feel see hear mean say realize realise notice want need like love hope believe guess seem
  remember suppose wonder learn become happen end join enjoy find assume expect understand mention inherit graduate
# A resume often drops the article before these: "Designed sparse attention mechanism".
countable: >-
  algorithm app award application campaign course dashboard database engine feature framework initiative interface
  library mechanism method model module paper pipeline plan platform policy portal portfolio process product program
  programme project protocol prototype roadmap script speedup strategy suite system team tool toolkit
  website workflow budget department unit
determiners: a an the my our their his her its your this these those some every each any another no neither either such
prepositions: >-
  of to in on at for with from by into onto about over under through across between without within after before
  during against around per via than as like towards toward among behind
particles: up down out off back together away
auxiliaries: >-
  am is are was were be been being has have had having do does will would shall can could should might must may
  isn't aren't wasn't weren't hasn't haven't hadn't don't doesn't didn't won't wouldn't can't couldn't shouldn't
joiners: >-
  and but so because since which who who'd who's whom whose where when while whereas although though if unless until then
  or that how why what whether cause plus once whenever
fillers: um uh er erm uhm hmm mm ah haha lol yeah okay ok anyway basically honestly obviously
adverbs: >-
  just really actually also first finally eventually personally then all both quickly still even already
  usually always generally typically normally often mostly myself only very quite pretty kind sort not never ever once
  too more most much many yet again
pronouns: >-
  i we they he she you it there here me us them him mine ours yours hers theirs itself themselves none someone
  something anything everything
# Words that say nothing of what an answer is about.
light: >-
  thing things stuff lot lots bit way ways time times one ones nothing
  people other others good well yes get got make made take took go went work worked
  tell give say said did done use used now own same example question
