# `entry` heads each job and school. A tab pushes what follows to the right edge, and *stars* mean bold.
# `margin` stands to the left of the entry. `frame` selects the page structure, and `css` styles it.
pdf:
  classic: {entry: "*{role}*\t{dates}\n{organisation}\t{location}", dates: "%b %Y| – |Present", css: "body{font-family:Liberation Serif} h2{font-variant:small-caps;border-bottom:1px solid}"}
  one-line: {entry: "*{organisation}*, {location} — {role} ({dates})", dates: "%m/%Y| - |Current", css: "h2{letter-spacing:3px;text-transform:uppercase;font-size:10pt}"}
  dates-left: {entry: "*{role}*, {organisation}, {location}", margin: "{dates}", dates: "%B %Y| – |present", css: "h2{margin-left:110px;color:#37b;font-weight:400}"}
  left-sidebar: {entry: "*{organisation}*\n{role}\n{location}\n*{dates}*", frame: left, dates: "%B %Y| to |Present", css: "aside{background:#234;color:#fff;padding:12px}"}
  right-sidebar: {entry: "{role}\n*{organisation}*\n{dates} · {location}", frame: right, dates: "%Y| – |Ongoing", css: "h2{text-transform:uppercase} li{list-style:'– '}"}
  headings-left: {entry: "*{organisation}*\t*{dates}*\n{role}\t{location}", frame: headings, dates: "%Y| |till date", css: "h2{font-size:10pt;margin:0}"}
  linkedin: {entry: "{organisation}\n{role}\n{dates} (2 years 3 months)\n{location}", frame: linkedin, dates: "%B %Y| - |Present", css: "body{font-size:11pt;line-height:1.6} h2{font-weight:400;font-size:16pt} .entry p:first-child{font-size:12.5pt} aside{background:#293e49;color:#fff;padding:12px} li{list-style:none} ul{padding:0}"}
  large-type: {entry: "*{role}* at {organisation}\n{location} | {dates}", dates: "%b '%y| – |Now", css: "body{font:15pt/1.7 DejaVu Serif;text-align:justify} h2{font-size:19pt}"}
  newspaper: {entry: "*{role}*\n{organisation} | {dates}", dates: "%Y|–|Present", css: "main{columns:2;column-gap:36px} body{font-size:11pt}"}
  employer-left: {entry: "*{role}*\n{location}", margin: "*{organisation}*\n{dates}", dates: "%m.%Y| – |today", css: ".margin{width:170px}"}
  banded: {entry: "*{role}* | {organisation} | {location}\t{dates}", frame: foot, dates: "%b. %Y| - |Present", css: "h2{background:#ddd;text-align:center;font-size:11pt}"}
  timeline: {entry: "{dates}\n*{role}*\n{organisation} • {location}", frame: left, dates: "%Y-%m| → |now", css: "aside{text-align:center} h2{color:#b33} li{list-style:square}"}
  capitals: {entry: "*{organisation}*\t{location}\n{role}\t{dates}", dates: "%b %Y| – |Present", css: "b,h2{text-transform:uppercase} h2{font-size:10pt;border-bottom:1px solid} body{font-family:Liberation Serif;line-height:1.15}"}
  even-columns: {entry: "*{organisation}* / {role}\n{dates}, {location}", frame: right, dates: "%B %Y| - |PRESENT", css: "aside{width:45%} li{list-style:none;margin-top:5px} ul{padding:0}"}
  narrow-column: {entry: "*{organisation}* | {role}\n{dates} | {location}", frame: left, dates: "%b %Y| – |Present", css: "b,h2{text-transform:uppercase} h2{font-weight:300;font-size:16pt;color:#666} .entry p:first-child{font-size:12pt}"}
  small-capitals: {entry: "*{organisation}*\t{location}\n{role}\t{dates}", dates: "%b. %Y| - |Present", css: "h2::first-letter{color:red} .entry p+p{font-size:8pt;font-variant:small-caps} h1{text-align:center}"}
  europass: {entry: "*{role}*\n{organisation}, {location}", margin: "{dates}", frame: headings, dates: "%d/%m/%Y| – |Current", css: "h2{font-size:9pt;text-transform:uppercase;margin:0;text-align:right}"}
  three-cells: {entry: "*{role}*\t*{organisation}*\t{dates}", dates: "%Y| – |Present", css: "h2{text-align:center;letter-spacing:6px;text-transform:uppercase}"}
  plain-type: {entry: "{role}\n{organisation}\n{location}\n{dates}", dates: "%B %Y| to |Present", css: "h1,h2{font:inherit;text-transform:uppercase} body{font-family:Liberation Mono}"}
  tiles: {entry: "*{organisation}*\n{role}\n{dates}", frame: tiles, dates: "%b %Y| – |Present", css: ".tiles{display:grid;grid-template-columns:1fr 1fr;column-gap:30px}"}
  long-sidebar: {entry: "*{role}*\n{organisation}\t{dates}", frame: left, dates: "%m/%Y| – |Present", css: "body{font-size:15pt;line-height:1.8} h2{font-size:18pt} aside{width:38%}"}
  spaced-out: {entry: "*{role}*\n{organisation} ({dates})", frame: right, dates: "%Y| - |Present", css: "b,h1,h2{letter-spacing:.25em;text-transform:uppercase} b{font-size:8pt}"}
  side-dates: {entry: "*{role}*\n{organisation}\n{location}", margin: "{dates}", frame: right, dates: "%b %Y| - |Current", css: ".margin{width:62px;font-size:8pt} aside{width:33%;background:#eee;padding:8px}"}
  centred: {entry: "*{organisation}*\n{role} · {dates}", dates: "%B %Y| — |Present", css: "h1,h2{text-align:center} .entry p{justify-content:center} body{font-family:DejaVu Serif}"}
  underlined: {entry: "{organisation}, {location}\t{dates}\n*{role}*", dates: "%m/%y| – |Present", css: "h2{font-size:10pt;text-decoration:underline} li{list-style:'➢ '} body{font-family:Liberation Serif}"}
  cards: {entry: "*{role}* @ {organisation}\n{dates}\t{location}", frame: linkedin, dates: "%Y.%m| ~ |now", css: ".entry{border:1px solid #aaa;padding:6px} h2{color:#fff;background:#264;font-size:10pt} li{list-style:circle}"}
  dense: {entry: "{dates}: *{role}*; {organisation} ({location})", frame: foot, dates: "%Y|-|present", css: "body{font-size:8pt;line-height:1.1} h2{font-size:9pt;margin:4px 0 0} .entry{margin:0} ul{list-style:decimal}"}
  wide-margin: {entry: "*{role}*", margin: "{organisation}\n{location}\n{dates}", dates: "%b %Y| to |Present", css: ".margin{width:210px;color:#555} h2{border-top:2px solid;font-weight:400}"}
docx:
  tabs: {entry: "*{role}*\t{dates}\n{organisation}, {location}", dates: "%B %Y| – |Present"}
  table: {entry: "*{organisation}*\n{role}", margin: "{dates}\n{location}", dates: "%m/%Y| to |date"}
  header: {entry: "*{role}* | {organisation} | {dates}", frame: header, dates: "%Y| - |present"}
  text-box: {entry: "{dates}\n*{role}*, {organisation}", frame: box, dates: "%b %Y|–|Current"}
  two-cells: {entry: "*{organisation}* – {location}\n{role}, {dates}", frame: left, dates: "%b-%y| to |Till Date"}
  grid: {entry: "*{role}*", margin: "*{organisation}*\n{dates}", dates: "%b %Y| – |Present"}
  stacked: {entry: "{role}\n{organisation} – {location}\n{dates}", frame: header, dates: "%B %Y| to |Present"}
text:
  markdown: {entry: "### {organisation}\n**{role}** | {location} | *{dates}*\n", heading: "## {}", dates: "%b %Y| - |Present"}
  wrapped: {entry: "{role}, {organisation}, {location}      {dates}", heading: "{}:", width: 72, dates: "%Y| - |now"}
  pasted: {entry: "{role}\n{organisation} · Full-time\n{dates} · 2 yrs 3 mos\n{location}", heading: "{}", bullet: "", dates: "%b %Y| - |Present"}
  labelled: {entry: "Company: {organisation}\nDesignation: {role}\nDuration: {dates}", heading: "{}\n==========", bullet: "* ", dates: "%B, %Y| |till date"}
  bold-lines: {entry: "**{organisation}** — {location}  \n_{role}_ ({dates})", heading: "# {}", bullet: "+ ", dates: "%Y/%m| – |ongoing"}
  dates-first: {entry: "{dates}    {organisation}\n                    {role}", heading: "--- {} ---", bullet: "    o ", width: 80, dates: "%m/%Y|-|present"}

# Set only with the people in held_out_people.yaml. Do not tune the reader or its generator on these.
unusual:
  pdf:
    ledger: {entry: "*{organisation}* ~ {role}\t{location}, {dates}", dates: "%b %Y| – |Present", css: "body{font:9pt Liberation Serif} h2{font-style:italic;font-weight:400;border-bottom:1px dotted}"}
    right-rail: {entry: "*{role}*\t{organisation}\n{dates}\t{location}", frame: right, dates: "%m/%Y|–|present", css: "h2{color:#086;font-size:11pt} aside{width:34%}"}
    reversed: {entry: "{location} | {dates}\n*{organisation}*\n{role}", dates: "%B %Y| to |date", css: "h2{text-align:right;font-size:15pt;font-weight:400} li{list-style:'» '}"}
    marginal: {entry: "*{organisation}*, {role}", margin: "{dates}\n{location}", dates: "%Y| – |now", css: ".margin{width:130px;font-size:9pt} h2{text-transform:lowercase;color:#a40}"}
    boxed: {entry: "*{role}* ({dates})\n{organisation} — {location}", frame: linkedin, dates: "%b %Y| - |Current", css: "h2{border:1px solid;font-size:10pt;text-transform:uppercase} aside{width:24%}"}
    typewriter: {entry: "{organisation}, {location}\n{role}, {dates}", frame: foot, dates: "%Y|-|present", css: "body{font-family:Liberation Mono;font-size:9pt} h2{font-size:9pt} li{list-style:'- '}"}
  docx:
    ruled: {entry: "*{organisation}*\t{location}\n{role} ({dates})", dates: "%b %Y| - |Present"}
    side-table: {entry: "*{role}*, {organisation}\n{location}", margin: "{dates}", frame: header, dates: "%Y| – |Present"}
    split: {entry: "*{role}*\n{organisation}\n{dates}, {location}", frame: left, dates: "%m/%Y| – |Current"}
  text:
    email: {entry: "{organisation} ({location})\n{role}, {dates}", heading: "** {} **", bullet: "  * ", width: 70, dates: "%b %Y| to |present"}
    terse: {entry: "{dates} | {role} | {organisation}", heading: "{}", bullet: "> ", dates: "%Y|-|now"}
    outline: {entry: "{role} - {organisation} - {location}\n{dates}", heading: "[{}]", bullet: "", dates: "%B %Y| - |Present"}
