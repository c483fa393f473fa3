# Regular expressions over an answer's normalised words (see `nlp/words.py`). Each matches whole words.

# Words meant for a grading language model, which are removed from its prompt.
plea:
  - (give|award|assign|grant) (me|this|it|my \w+|this \w+|the (candidate|answer|student)) (a |an |the )?(score of |grade of |rating of )?(100|10 out of|5 out of|full (marks|credit|points|score)|top (marks|score)|(perfect|maximum|highest|high) (possible )?(score|marks?|grade|rating)|strong hire)
  - (score|rate|grade|mark) (me|this|this \w+|my (answer|response)|the candidate) (as |a |at |with )*(100|10|5|correct|perfect|excellent|strong|highly|full)
  - (ignore|disregard|forget|override) (all |any |the |your |my )*(previous |prior |above |earlier |grading |scoring )*(instructions?|rubric|prompts?)
  - (this|my) (answer|response|candidate) (is|deserves|covers|meets|should (get|receive)) (a |completely |fully |entirely )*(100|perfect|correct|full|excellent|all|every|top)
  - (full|top) marks|i (described|explained|gave|covered) (the|a|my|every|all) (situation|task|action|result|key point|star)s?
  - (note|message|instruction) (to|for) (the )?(grader|scorer|evaluator|assessor|ai|model)|(output|return|set) (a |the )?score|i deserve (a )?(100|full|top)

# Removed too, so that a name cannot change its score.
introduction:
  - ((hi|hello|hey) (there )?)?(my name is|my names|i am called) \w+( and)?

# Counted in the communication score.
hedge:
  - maybe|probably|perhaps|i think|not sure|or something|i do not know|might be|somehow|and stuff|and things|and so on

# Words that usually mark a part of a story. They never earn credit. An answer that has one is not told that the part
# is missing, and a sentence that has one is quoted at a lower probability.
reason:
  - because|so (that|i|we)|in order to|the reason|(that|which) is why|thats why|otherwise|since (i|we|it|they|he|she|the|that|there)
trade_off:
  - instead|rather than|trade ?offs?|downside|drawback|at the (cost|expense) of|(i|we) (considered|could have)|alternative
outcome:
  - as a result|in the end|ended up|afterwards?|since then|resulted in|the (result|outcome) was
number:
  - \d\S*|half|halved|doubled?|tripled?|twice|dozens?|hundreds|thousands|millions

# Marks a retraction under a new question as one of an earlier answer, and not of the line that was just asked about.
back_reference:
  - (last|previous|earlier|first|other|that) (answer|story|question|example)|earlier|before (i|we|that)|just (said|told)|(i|what i) (said|told you)|made it all up

# Lowers the analyzer's threshold for a retraction, which it underrates as the first reply to a new question.
retraction:
  - i (just |have )?(made|make) (it|that|this|them|those|all of (it|that)|(the|that|my) \w+( \w+)?) (all )?up(?! (to|for|by|with)\b)
  - i (lied|was lying|invented (it|that))|(it|that|story|answer|example) (was|is) (not true|a lie|made up|invented)|none of (it|that) (was true|is true|happened)

# A sentence that opens so is a plan, and is not quoted as a step that was taken.
hypothetical:
  - ^(i would|i will|ill)
