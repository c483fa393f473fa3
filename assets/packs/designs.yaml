designs:
  link-shortener:
    title: Link shortener
    level: junior
    brief: Let's design a link shortener. People give it a long web address and get a short one that redirects there.
    facts:
      the scale: Expect a hundred million new links a month, each read about a hundred times. | How many links are created?
      the features: People create links and follow them. Custom names and click counts can come later. | Do we need custom aliases? | Do we need analytics? | Can users pick their own short name? | Do we count clicks? | vanity slug
      latency: A redirect should take under a hundred milliseconds.
      availability: Redirects must stay up. Creating links can pause for a few minutes.
      retention: Links last five years, unless their owner sets an earlier expiry. | Do links expire?
      the read ratio: There are about a hundred reads for each write. | Is it read heavy or write heavy? | What's the ratio of reads to writes?
      the code length: The code should be seven characters or fewer. | How short should the link be? | How many characters can the code have?
    stages:
      requirements:
        ask: What would you want to pin down about this link service before designing it?
        plainly: What must the shortener do, and how well?
        hint: Think about features first, then traffic and speed.
        points:
        - The core features are creating a short link and redirecting from it. | Users shorten a URL and visitors get sent to the original. | What are the essential operations?
        - Ask about expiry, custom names and click statistics. | Do links expire, and do we need aliases or analytics. | Which optional features would change the design?
        - Redirects far outnumber writes, and must be fast and highly available. | It's read heavy, so low latency and uptime matter. | What does the traffic look like?
        deeper: What would you leave out of the first version? | How might people abuse it?
      estimates:
        ask: Assume a hundred million new links a month, each read a hundred times. What load and storage does that mean?
        plainly: Roughly how many requests a second is that, and how much disk?
        hint: A month has about two and a half million seconds.
        points:
        - There are about forty writes a second. | Roughly 40 new links per second. | How many links are created each second?
        - There are about four thousand reads a second. | Around 4,000 redirects per second, more at peak. | How many redirects is that each second?
        - At five hundred bytes a link, storage grows by about fifty gigabytes a month. | About 600 gigabytes a year, so a few terabytes in all. | How fast does the data grow?
        deeper: How long does the short code need to be? | How much of it would fit in memory?
      design:
        ask: How would you create a short link, and what happens when someone clicks it?
        plainly: Which parts does a request move through?
        hint: Start with where the short code comes from.
        points:
        - Generate a unique code from a counter, or at random with a collision check. | Encode an ID in base 62, or hash it and retry on a clash. | How do you make sure that codes are unique?
        - Store the mapping from code to address, keyed by the code. | A key value table from short code to long URL. | What do you keep for each link?
        - The server looks up the code and returns an HTTP redirect. | It answers with a 301 or 302. | What does the browser get back?
        deeper: Would you make the redirect permanent or temporary? | What's the risk of codes that can be guessed?
      scaling:
        ask: Traffic grows a hundredfold and one link goes viral. What do you change?
        plainly: How does the shortener cope with far more clicks?
        hint: A link almost never changes once it's made.
        points:
        - Cache popular links in memory or at the edge. | Put Redis or a CDN in front. | How do you keep the hot link off the database?
        - Run stateless servers behind a load balancer. | Scale the web tier horizontally. | How do you add serving capacity?
        - Partition and replicate the store by short code. | Shard on the code and add read replicas. | What if one database isn't enough?
        deeper: How do you count clicks without slowing redirects? | How do many servers hand out codes without clashing?
      failure:
        ask: The main link database goes down. What happens, from what users see through to recovery?
        plainly: How does the shortener survive losing its database?
        hint: Reads and writes can fail differently.
        points:
        - Redirects continue from caches and replicas. | Existing links still work from the cache. | What can keep working?
        - Creating links fails clearly until a replica is promoted. | Writes pause while we fail over. | What happens to new links?
        - Replication and tested backups prevent lost links. | We keep copies in another zone and can restore. | How do you avoid losing data?
        deeper: What happens to a link created just before the crash? | What if the cache fails instead?
  rate-limiter:
    title: Rate limiter
    level: junior
    brief: Let's design a rate limiter for a public API, so that no one customer can flood it with requests.
    facts:
      the scale: There are a million active customers, and fifty thousand requests a second.
      who is limited: Limits apply to each API key, at a hundred requests a minute by default. | Do we limit per user or per IP address? | What's the limit? | How do we identify a caller? | How many calls does each customer get? | key account quota tier
      bursts: Short bursts are fine, and the limit may be off by a few percent. | Are bursts allowed? | How exact must the limit be? | Is it a hard or a soft limit? | Can it be approximate? | spike accurate strict
      latency: The check may add five milliseconds at most. | How much overhead can it add?
      availability: If the limiter fails, requests should still go through. | Should it fail open or closed? | What if the limiter goes down?
      rejection: A caller over the limit is refused at once, and told when to retry. | Do we drop or queue excess requests? | What does a throttled client get back? | What happens over the limit? | 429 reject
      regions: The API runs on about two hundred servers in one region. | Is it distributed across servers? | Is it one machine or a cluster? | nodes
    stages:
      requirements:
        ask: What would you need to know about the limits before designing this?
        plainly: What exactly must the rate limiter do?
        hint: Think about who is limited, and what they see.
        points:
        - Decide who is limited and at what rate. | Per user, API key or IP address, so many a minute. | Who does a limit apply to?
        - Ask whether bursts are allowed and how exact the limit must be. | Is it a hard limit or can it be approximate. | How strict does it have to be?
        - It must add little latency and reject clearly. | Return a 429 with retry after, and stay fast. | What does a caller over the limit see?
        deeper: Should every endpoint cost the same? | What's unfair about limiting by address?
      estimates:
        ask: Assume a million active customers and fifty thousand requests a second. What must the limiter store and handle?
        plainly: How much memory and how many checks a second is that?
        hint: Guess about a hundred bytes for each customer.
        points:
        - Each customer needs only a small counter and a timestamp. | Around a hundred bytes per key. | What do you keep for each customer?
        - The state is about a hundred megabytes, so it fits in memory. | Roughly 100 megabytes in RAM. | How much is that in total?
        - Every request needs a check, so throughput is the constraint. | Fifty thousand updates a second. | Which runs out first, space or speed?
        deeper: What if you logged every request's time instead? | How much delay can each check add?
      design:
        ask: How would you decide whether to let each request through?
        plainly: How would you enforce the limit?
        hint: Picture a bucket that refills steadily.
        points:
        - Use a token bucket or a sliding window for each customer. | Tokens refill at a fixed rate and each request takes one. | Which algorithm would you use?
        - Check at the gateway, with counters in a shared fast store. | Middleware backed by Redis. | Where do the counts live?
        - Check and update the count atomically. | An atomic increment or script avoids races. | What if two requests arrive together?
        deeper: What goes wrong at the edge of a fixed window? | How would you change a limit without a deploy?
      scaling:
        ask: The API now runs in three regions with twenty times the traffic. How does the limiter keep up?
        plainly: How do you enforce limits across many servers and regions?
        hint: You may have to give up some precision.
        points:
        - Partition the counters by customer. | Shard by key with consistent hashing. | How do you spread the load?
        - Count locally and synchronize in the background. | Each region gets a share of the quota. | How do you avoid a trip across the world?
        - Accept a small overshoot in exchange for speed. | The limit becomes approximate. | What do you give up?
        deeper: What about one customer who overwhelms a shard? | When would approximate be unacceptable?
      failure:
        ask: The store that holds the counters becomes unreachable. What happens to requests?
        plainly: What should the API do when its limiter is broken?
        hint: You can let everyone in, or nobody, or something between.
        points:
        - Choose to fail open or closed according to the endpoint's risk. | Allow normal traffic but protect login. | Do you let them through?
        - Fall back to local limits after a short timeout. | Each server limits in memory. | How do you keep some protection?
        - Alert, and restore the store from a replica. | Page someone and fail over. | How do you get back to normal?
        deeper: What happens when all the counters reset at once? | How would you test that fallback?
  chat:
    title: Chat service
    level: mid
    brief: Let's design a messaging app, with private chats and small groups, on phones that are often offline.
    facts:
      the scale: There are fifty million daily users, each sending forty messages. | How many messages are sent a day?
      group size: A group has at most two hundred people. | How large can a group be? | How many members can a chat have?
      the features: We need text, photos and read receipts, but no calls. | Do we support media or video calls? | Is it only text? | Do we need read receipts? | images attachments voice
      devices: Each person may use up to three devices. | Do users have multiple devices? | Does it sync between phone and laptop?
      latency: A message should arrive within a second when both people are online.
      consistency: Messages must never be lost, and stay in order within a chat. | Does message ordering matter? | Is it okay to lose a message? | delivery guarantee
      retention: History is kept for a year.
      encryption: Encrypt in transit and at rest. End to end encryption can come later. | Do we need end to end encryption? | What are the security and privacy needs? | E2E
    stages:
      requirements:
        ask: What would you clarify about this messaging app before you design it?
        plainly: Which features and guarantees does the chat need?
        hint: Think about what users would never forgive.
        points:
        - Clarify group size, history, media and multiple devices. | How big are groups, and do we need attachments or receipts. | Which features would change the design?
        - Messages must not be lost, and must stay in order within a chat. | Reliable, ordered delivery even when offline. | What do you guarantee about a message?
        - Ask about user numbers, latency and encryption. | How many daily users, and is it end to end encrypted. | What about scale and privacy?
        deeper: Which feature can be unreliable? | What does end to end encryption rule out?
      estimates:
        ask: Assume fifty million daily users, each sending forty messages. What load and storage should we plan for?
        plainly: How many messages a second is that, and how much data?
        hint: A day has nearly a hundred thousand seconds.
        points:
        - Two billion messages a day is over twenty thousand a second. | About 23,000 per second, more at peak. | What's the message rate?
        - At a hundred bytes each, text adds about two hundred gigabytes a day. | A few hundred gigabytes daily. | How much storage does that take?
        - Millions of connections are open at once. | Maybe ten million sockets across many servers. | How many phones are connected at a time?
        deeper: How do photos change those numbers? | What do groups do to the delivery rate?
      design:
        ask: How does a message get from one person's phone to another's?
        plainly: How do the parts of the chat system fit together?
        hint: The server has to be able to reach the recipient.
        points:
        - Clients hold a persistent connection, and a registry routes to the right server. | WebSockets to a gateway, with a map of who's where. | How does the server reach the recipient?
        - Store each message with a sequence number before acknowledging it. | Persist it first, ordered per conversation. | When is it safe to show it as sent?
        - Offline users get a push notification and sync on return. | They fetch everything after their last message ID. | What if the recipient is offline?
        deeper: How do read receipts work? | Why not order by the phone's clock?
      scaling:
        ask: Usage grows tenfold, and some groups reach a hundred thousand members. What changes?
        plainly: How does the chat cope with more users and huge groups?
        hint: Think about how many copies one message makes.
        points:
        - Partition messages by conversation. | Shard on chat ID and time. | How do you split the data?
        - Store a large group's message once, and let members pull it. | Fan out on read for big groups. | What happens when someone posts to a huge group?
        - Add connection servers and limit presence updates. | Scale gateways horizontally and batch typing indicators. | What about all those connections?
        deeper: How do you handle one very hot conversation? | Where do old messages go?
      failure:
        ask: A server holding a hundred thousand connections crashes. What happens to those users and their messages?
        plainly: How does the chat recover from losing a server?
        hint: Think about messages that were halfway through.
        points:
        - Clients reconnect elsewhere with backoff and jitter. | Stagger the retries to avoid a stampede. | How do they get back online?
        - Unacknowledged messages are resent and deduplicated by ID. | Retry with the same client message ID. | What about a message that was being sent?
        - Clients catch up from stored history. | Sync from the last sequence number. | What about messages that they missed?
        deeper: How do you deploy without causing the same thing? | What if a whole region fails?
  news-feed:
    title: News feed
    level: mid
    brief: Let's design the home feed of a social app, where people see recent posts from the accounts they follow.
    facts:
      the scale: A hundred million users open the feed ten times a day, and there are ten million new posts. | How many posts are written a day? | DAU
      ranking: Show the newest first for now. Ranking can come later. | Is the feed ranked or chronological? | In what order do posts appear? | algorithm relevance
      followers: The average account has two hundred followers, and a few have fifty million. | How many followers can someone have? | Are there celebrities? | How many accounts does a person follow? | influencer fan-out
      the features: People post text and photos, follow accounts and scroll. Ads and comments are out of scope. | Can posts have images or video? | Do we need likes, comments or ads? | media
      latency: The feed should load in three hundred milliseconds.
      consistency: A new post may take up to a minute to appear. | How soon must a new post be visible? | fresh
    stages:
      requirements:
        ask: What would you want to know about this feed before designing it?
        plainly: What must the feed do, and how well?
        hint: Think about order, freshness and who follows whom.
        points:
        - Users post, follow accounts and scroll a feed. | Publishing, following and reading a timeline. | What are the core actions?
        - Ask whether it is ranked or by time, and how many followers an account can have. | Chronological or ranked, and are there celebrities. | What would most change the design?
        - Reads must be fast, while new posts may appear a little late. | It's read heavy and eventual consistency is fine. | How fresh does it have to be?
        deeper: What must take effect immediately? | What would you leave for later?
      estimates:
        ask: Each day, a hundred million users open the feed ten times, and ten million new posts each reach two hundred followers. What's the load per second?
        plainly: How many feed reads, posts and deliveries a second is that?
        hint: Round a day up to a hundred thousand seconds.
        points:
        - There are about twelve thousand feed reads a second. | A billion a day, so roughly 10,000 per second. | How many reads is that?
        - There are about a hundred posts a second. | Around 115 writes per second. | How many new posts is that?
        - Copying posts to followers takes over twenty thousand writes a second. | Fan out is two billion a day. | What does delivering to every follower cost?
        deeper: What does that average follower count hide? | How much memory would cached feeds need?
      design:
        ask: How does a new post end up in a follower's feed?
        plainly: What happens on posting, and on opening the app?
        hint: You can do the work when writing or when reading.
        points:
        - Store posts and the follow graph separately, with media in object storage. | A posts table, a followers table and a CDN for images. | What do you store?
        - Background workers add the post's ID to each follower's cached feed. | Fan out on write through a queue. | When is each feed assembled?
        - Reading fetches a page of IDs and fills in the posts. | Hydrate from cache, with a cursor. | What happens when someone opens the app?
        deeper: Where would ranking fit? | How does a deleted post vanish?
      scaling:
        ask: An account with fifty million followers starts posting. What breaks, and what do you change?
        plainly: How does the feed handle celebrities?
        hint: One approach needn't serve every account.
        points:
        - Copying to every follower floods the queue and delays everyone. | Fifty million writes for one post. | What goes wrong?
        - Merge celebrities' posts in at read time. | A hybrid of push for most and pull for the famous. | How would you treat that account?
        - Replicate hot posts in cache and skip inactive users. | Only precompute for active people. | How else do you cut the work?
        deeper: Where do you set the threshold? | How do you count likes on that post?
      failure:
        ask: The cache that holds everyone's feed is wiped. What happens next?
        plainly: How do you recover from losing the precomputed feeds?
        hint: Think about where all those reads go now.
        points:
        - Feeds can be rebuilt from the posts and the follow graph. | It's derived data, so nothing is lost. | What has really been lost?
        - Throttle the rebuild to protect the database. | Shed load and warm the cache gradually. | What's the danger while it's empty?
        - Serve a simpler feed in the meantime. | Show popular or stale posts. | What do users see?
        deeper: Whose feeds do you rebuild first? | How would you notice that feeds were silently stale?
  notifications:
    title: Notification service
    level: mid
    brief: Let's design a service that other teams call to send email, text and push notifications to customers.
    facts:
      the scale: Expect ten million a day, plus campaigns of six million in ten minutes. | How many notifications go out a day? | blast
      the channels: We send email, text and push, all through outside providers. | Which channels do we support? | Do we use third party providers? | Is it SMS, email or mobile push? | Do we deliver them ourselves? | Twilio vendor
      latency: Login codes must go within five seconds. Marketing can wait an hour. | Are some notifications more urgent? | Does it have to be real time? | Are there priorities? | OTP delay
      preferences: Customers can opt out by channel, and set quiet hours. | Can users opt out? | Do we respect user settings? | unsubscribe mute disturb
      delivery guarantees: Nothing may be lost, and duplicates should be rare. | Is at least once delivery okay? | Are duplicates acceptable? | Can we lose a message? | Does it need exactly once? | retry twice
      retention: Keep each delivery record for ninety days. | Do we keep a log of what was sent?
    stages:
      requirements:
        ask: What would you ask the teams who will send these notifications?
        plainly: What does the notification service have to guarantee?
        hint: A login code and a promotion are very different.
        points:
        - Ask about channels, volume and urgency. | Which are time critical and which are bulk. | How do the messages differ?
        - Respect preferences, opt outs and quiet hours. | Users can unsubscribe. | What say do recipients have?
        - Agree delivery guarantees and tracking. | At least once, with few duplicates and a status. | Which is worse, a lost message or a repeated one?
        deeper: When should a message expire unsent? | Who owns the templates?
      estimates:
        ask: Assume ten million notifications on a normal day, plus campaigns of six million in ten minutes. What must we handle?
        plainly: What are the usual and the peak sending rates?
        hint: Work out the two rates separately.
        points:
        - The normal rate is a little over a hundred a second. | About 115 per second. | What's the everyday rate?
        - A campaign needs ten thousand a second. | 10,000 per second, nearly a hundred times more. | What's the rate during a campaign?
        - Providers' rate limits mean that bursts must be buffered. | Queue it, since the vendor is the bottleneck. | What limits how fast you can send?
        deeper: How much would a month of delivery records take? | Which channel dominates the cost?
      design:
        ask: What happens between a team's request and the customer's phone buzzing?
        plainly: What are the parts of the notification service?
        hint: The caller shouldn't have to wait for delivery.
        points:
        - An API records the request and puts it on a durable queue. | Accept it, enqueue and return. | What happens while the caller waits?
        - Workers check preferences, fill the template and call the provider. | A worker per channel sends it. | Who does the sending?
        - Track each message's status under a unique ID. | Log delivery callbacks with an idempotency key. | How do you know what became of it?
        deeper: How would you schedule one for nine in the morning, local time? | How do you merge ten alerts into one?
      scaling:
        ask: A huge campaign is delaying login codes by ten minutes. How do you fix that?
        plainly: How do urgent messages get past bulk ones?
        hint: They shouldn't be waiting in the same line.
        points:
        - Give urgent messages their own queue and workers. | Separate priority lanes. | How do you keep them apart?
        - Throttle bulk senders and reserve provider capacity. | Quotas per team and spread the campaign out. | What if they share a provider?
        - Scale workers on queue delay. | Autoscale on the backlog. | How do you add capacity in time?
        deeper: How do you cancel a campaign halfway? | How do you stop five teams from messaging one person at once?
      failure:
        ask: Your text message provider starts timing out. What does the service do?
        plainly: How do you cope with a failing provider?
        hint: A timeout doesn't tell you whether it was sent.
        points:
        - Retry with backoff, then park the message for inspection. | Exponential retries and a dead letter queue. | What happens to a failed message?
        - Switch to a backup provider or channel. | A circuit breaker fails over. | What if it lasts an hour?
        - Guard against duplicates and drop expired messages. | Use idempotency keys and don't send old codes. | What could go wrong when you resend?
        deeper: How would you notice a provider that accepts but never delivers? | How do you know that the backup works?
  ticket-booking:
    title: Ticket booking
    level: senior
    brief: Let's design a site that sells reserved seats for concerts, where the popular shows sell out in minutes.
    facts:
      the scale: At the peak, a million fans arrive within a minute for fifty thousand seats. | How big is the rush when sales open? | How many seats does a show have?
      holds: A seat is held for ten minutes while the buyer pays. | How long is a seat reserved during checkout? | Do we lock a seat while someone pays? | cart timeout
      seat choice: Buyers pick their own seats, up to six in an order. | Do people choose specific seats? | How many tickets can one person buy? | Is there a limit on tickets? | assigned
      consistency: A seat must never be sold twice. The seat map may lag a few seconds. | Is overselling acceptable? | Can two people get the same seat? | double
      payment: An outside processor takes payments, and can take thirty seconds. | Do we handle payments ourselves? | Is there a payment provider?
      fairness: Fans who arrive together should have equal chances, and bots are a real problem. | Is it first come, first served? | Do we need to stop bots? | Do we need a waiting room? | scalpers queue
    stages:
      requirements:
        ask: What are the requirements that matter most for selling these seats?
        plainly: What must the ticket site always get right?
        hint: Browsing and buying need different guarantees.
        points:
        - Users browse seats, hold them and pay. | Pick a seat, reserve it for a few minutes and check out. | What's the buyer's journey?
        - A seat must never be sold twice. | Booking needs strong consistency. | What can never happen?
        - It must survive sharp spikes and be fair. | Handle the on sale rush and keep bots out. | What's special about the traffic?
        deeper: Which data could be a few seconds stale without harm? | How long should a hold last?
      estimates:
        ask: A million fans arrive within a minute for fifty thousand seats. What does that mean for the system?
        plainly: What peak load lands on each part?
        hint: Compare the number who look with the number who can buy.
        points:
        - About seventeen thousand people arrive each second, each making several reads. | Roughly 17,000 a second, with far more page requests. | What's the arrival rate?
        - At most fifty thousand sales succeed, so the data is small. | Writes and storage are tiny. | How many successful writes are there?
        - With twenty fans for each seat, contention is the problem. | Everyone fights over the same rows. | So what's the hard part?
        deeper: How many buyers would you let in at once? | What load does refreshing the seat map add?
      design:
        ask: How does a seat go from available to sold?
        plainly: How do holding, paying and confirming work?
        hint: Paying takes minutes, which is too long for a database lock.
        points:
        - Claim the seat with an atomic update in a transactional database. | A conditional write or row lock so only one wins. | What if two people click the same seat?
        - A hold expires if it is not paid for. | Reserve it with a ten minute timeout. | What if they walk away?
        - Confirm the booking after an idempotent payment. | Charge once, then mark it sold. | How does payment fit in?
        deeper: How do you hold four seats together? | How does the seat map stay current?
      scaling:
        ask: How do you keep the site up and fair at the moment a huge show goes on sale?
        plainly: How do you handle the rush for tickets?
        hint: Not everyone needs to be inside at once.
        points:
        - A waiting room admits buyers at a controlled rate. | A virtual queue with signed tokens. | How do you protect the booking path?
        - Serve pages and availability from caches. | A CDN and a slightly stale seat map. | Where do all the reads go?
        - Limit bots and purchases for each person. | Rate limits and verified accounts. | How do you keep it fair?
        deeper: Why doesn't sharding by event solve it? | How do you order people who arrive together?
      failure:
        ask: A payment succeeds, but your server crashes and the hold expires. What happens to that customer?
        plainly: How do you recover when payment and booking disagree?
        hint: You need a record from before the charge.
        points:
        - Record the pending order durably before charging. | Save the state so we can resume. | How do you know that the payment was under way?
        - Reconcile with the payment provider. | Webhooks and a job that checks stuck orders. | How do you learn that it succeeded?
        - Confirm the seat if it is free, or else refund and tell them. | Compensate by voiding the charge. | What if the seat has been resold?
        deeper: How would authorizing before capturing help? | Would you keep selling during a database failover?
  file-sync:
    title: File storage and sync
    level: senior
    brief: Let's design a service that stores people's files and keeps them in sync across their devices.
    facts:
      the scale: There are ten million users, with about ten gigabytes each. | How much storage does each user have?
      file sizes: Most files are about a megabyte, and the largest is ten gigabytes. | How large can a file be? | What's the typical file size? | huge
      offline edits: People edit offline, and both versions must survive a conflict. | Can users edit offline? | What happens with conflicting edits? | What if two devices change the same file? | Does it work with no connection? | merge
      the features: We need upload, download, sync and sharing, but no live co-editing. | Can files be shared? | Do people edit together in real time? | collaboration
      retention: Old versions are kept for thirty days. | Do we need version history? | Can users restore an earlier version? | versioning recover
      latency: A small change should reach other devices within ten seconds. | How soon must a change appear on another device? | propagate
    stages:
      requirements:
        ask: What would you establish about this file service before designing it?
        plainly: What must syncing and storage do for the user?
        hint: Think about big files, and laptops on planes.
        points:
        - Users upload, download, sync and share files. | Changes show up on all their devices. | What are the core features?
        - Files must never be lost or exposed. | Durability and access control come first. | Which quality matters most?
        - Ask about file sizes, offline edits and version history. | How big, and what happens on conflicts. | Which cases would complicate it?
        deeper: How quickly must a change appear elsewhere? | What does deleting really mean?
      estimates:
        ask: Assume ten million users with ten gigabytes each, in files of about a megabyte. How much are we storing?
        plainly: How much file data and how many records is that?
        hint: Count the bytes and the files separately.
        points:
        - The content is about a hundred petabytes. | 100 petabytes before copies. | How much raw data is there?
        - There are about a hundred billion files to track. | 100 billion metadata rows. | How many files is that?
        - Redundancy multiplies the storage, so cost dominates. | Three copies, or about one and a half times with erasure coding. | What does keeping it safe add?
        deeper: How large is the metadata? | How much of it is ever read again?
      design:
        ask: Someone edits a large file on their laptop. How does the change reach their phone?
        plainly: How do upload, storage and sync work together?
        hint: You don't want to send the whole file again.
        points:
        - Split files into hashed chunks and upload only those that changed. | Send just the new blocks. | What gets uploaded?
        - Keep chunks in object storage and versions in a metadata database. | Blobs in S3, with a table listing each file's blocks. | Where does everything live?
        - Notify other devices, which fetch changes since their last position. | Long polling and a change log with a cursor. | How does the phone find out?
        deeper: What happens if a byte is inserted at the start? | How are permissions checked on a download?
      scaling:
        ask: The service grows tenfold and storage cost is the top concern. What do you change?
        plainly: How do you store far more files affordably?
        hint: Much of the data is repeated, or never opened.
        points:
        - Deduplicate and compress chunks. | Store identical blocks once. | How do you store fewer bytes?
        - Move cold data to cheaper storage. | Tier old files and use erasure coding. | What about files that nobody opens?
        - Partition the metadata by user or shared folder. | Shard by namespace. | How does the metadata keep up?
        deeper: What can deduplicating across users leak? | When is it safe to delete a chunk?
      failure:
        ask: Two devices edit the same file offline, and one upload dies halfway. How do you avoid losing work?
        plainly: How do you handle conflicts and broken uploads?
        hint: Each edit started from some version.
        points:
        - Detect the conflict from the version that each edit was based on. | Compare version numbers on commit. | How do you notice the clash?
        - Keep both versions for the user to resolve. | Save a conflicted copy. | Which edit wins? | !Silently keep only the last write.
        - Resume the upload, and commit only when all chunks are verified. | Checksums first, then update the metadata. | What do others see of a half finished upload?
        deeper: How would you recover from ransomware syncing everywhere? | How do you detect silent corruption?
  payments:
    title: Payments ledger
    level: lead
    brief: Let's design the payment system for a marketplace, which charges buyers through a card processor and pays sellers later.
    facts:
      the scale: Expect ten million payments a day. | How many transactions a day are there? | TPS
      the features: Cover charges, refunds, fees and payouts. Fraud scoring belongs to another team. | Do we handle refunds and chargebacks? | Is fraud detection in scope?
      card data: The processor holds the card details, and we keep only tokens. | Do we store card numbers? | What about PCI compliance? | Who keeps the card details? | tokenize
      payouts: Sellers are paid daily, two days after delivery. | When do sellers get paid? | How often do we settle with sellers? | merchants
      currencies: Start with dollars and euros, with no conversion. | Do we support multiple currencies? | Is there foreign exchange? | international
      consistency: Balances must be exact, and nobody may be charged twice. | Is a double charge ever acceptable? | idempotent
      retention: Records are kept for seven years, and never changed. | Do we need an audit trail?
    stages:
      requirements:
        ask: What would you need to settle about these payments before designing anything?
        plainly: What must the payment system do and guarantee?
        hint: Think about what an auditor would ask.
        points:
        - Cover charges, refunds, fees and payouts. | Money in, money out and disputes, in which currencies. | Which flows of money are there?
        - Money must never be lost or charged twice, and must be auditable. | Correctness over availability, with a full trail. | What's the overriding guarantee?
        - Keep card details with the processor to limit compliance scope. | Tokenize cards for PCI. | What about card numbers?
        deeper: What would you buy rather than build? | Who bears the loss on a chargeback?
      estimates:
        ask: Assume ten million payments a day, each making four ledger entries. What load and storage is that?
        plainly: How many payments a second, and how much ledger data?
        hint: Allow about two hundred and fifty bytes an entry.
        points:
        - The average is a little over a hundred payments a second. | About 115 a second, maybe a thousand at peak. | What's the payment rate?
        - Forty million entries add about ten gigabytes a day. | Three or four terabytes a year. | How fast does the ledger grow?
        - One strong relational database can handle this at first. | Throughput is modest, so correctness is the hard part. | What does that tell you about the database?
        deeper: How long must you keep the records? | What does a big sale day do to the peak?
      design:
        ask: Can you trace one payment through your system, from request to record?
        plainly: What happens from checkout to the seller's balance?
        hint: Accountants solved part of this long ago.
        points:
        - Each payment is a stored state machine with an idempotency key. | Pending, authorized and captured, safe to retry. | How do you track one payment?
        - An append only, double entry ledger records every movement. | Debits equal credits and entries are never edited. | How do you record who is owed what?
        - Processor results and payouts are handled asynchronously and reliably. | Webhooks and an outbox feeding a queue. | How do the other steps get triggered?
        deeper: How do you represent amounts? | How do you correct a wrong entry?
      scaling:
        ask: Volume grows fiftyfold, and every payment touches the same fee account. What do you change?
        plainly: How do you scale a ledger that has a hot account?
        hint: Not every balance has to be current to the instant.
        points:
        - Split the hot account or batch its postings. | Use sub accounts and sum them later. | How do you relieve that one account?
        - Partition by account, with a safe protocol for transfers between partitions. | Shard the ledger and use a saga or clearing accounts. | How do you spread the writes?
        - Serve balances and reports from snapshots or replicas. | Keep reporting off the write path. | Where do the reads go?
        deeper: Which balance must never be stale? | How would you migrate the ledger while it's live?
      failure:
        ask: Your call to the card processor times out, and you don't know if the buyer was charged. What now?
        plainly: How do you resolve a payment with an unknown result?
        hint: Unknown is a state of its own.
        points:
        - Keep the payment pending rather than assuming a result. | Mark it unknown and tell the buyer it's processing. | What do you record? | !Treat the timeout as a failure and charge again.
        - Query the processor or retry with the same idempotency key. | Check the status so we don't double charge. | How do you find out?
        - Reconcile daily with the processor's records. | Match the settlement file to the ledger. | What catches anything that slips through?
        deeper: When is it safe to try a second processor? | What if the notifications arrive out of order?
  metrics-platform:
    title: Monitoring platform
    level: senior
    brief: Let's design a system that collects metrics from a company's servers, draws dashboards and raises alerts.
    facts:
      the scale: Ten thousand servers each report a thousand metrics every ten seconds. | How many servers and metrics are there? | How often does each host report? | cardinality
      retention: Keep full detail for two weeks, and hourly summaries for two years. | Can old data be downsampled? | resolution
      latency: An alert should fire within a minute, and a dashboard load in two seconds. | How quickly must an alert fire?
      the features: We need metrics, dashboards and alerts. Logs and traces are out of scope. | Do we handle logs too?
      data loss: Losing a few points is acceptable, but missing an alert is not. | Can we drop some data points? | Must every sample be kept?
      availability: It must keep working when the systems that it watches are down.
    stages:
      requirements:
        ask: What would you ask the engineers who will rely on this monitoring?
        plainly: What must the metrics system do, and how well?
        hint: Think about when they need it most.
        points:
        - It must collect, query and alert on labeled time series. | Ingest metrics, graph them and page people. | What are the main jobs?
        - Ask about the number of series, the resolution and the retention. | How many metrics, how often and for how long. | What sets its size?
        - Alerts must be prompt and work during outages. | It has to be more available than what it watches. | Which part can't be allowed to fail?
        deeper: How much data loss is tolerable? | What would you refuse to store here?
      estimates:
        ask: Assume ten thousand servers, each reporting a thousand metrics every ten seconds. What's the load?
        plainly: How many samples a second, and how much data a day?
        hint: A raw sample is about sixteen bytes.
        points:
        - Ten million series produce a million samples a second. | One million writes per second. | What's the write rate?
        - Raw samples take about one and a half terabytes a day. | Around 1.4 terabytes daily. | How much is that each day?
        - Compression cuts that roughly tenfold. | Delta encoding gets it to a byte or two a sample. | How much could you shrink it?
        deeper: How much memory does the index need? | How many points does a month-long graph read?
      design:
        ask: How does a measurement get from a server to a graph and an alert?
        plainly: What are the parts of the monitoring pipeline?
        hint: Writes are constant, and most reads are recent.
        points:
        - Agents push or are scraped, in batches. | Collectors gather metrics into a buffer. | How is the data collected?
        - A time series store keeps recent data in memory and older data in compressed blocks. | A TSDB with an index on labels. | How is it stored?
        - A rule engine evaluates queries and routes grouped alerts. | Check thresholds on a schedule and deduplicate pages. | How does an alert fire?
        deeper: Would you push or pull? | How do you get percentiles across servers?
      scaling:
        ask: A team adds user ID as a label, and the number of series explodes. How do you cope?
        plainly: How do you handle far too many time series?
        hint: Each new label value is a new series.
        points:
        - Limit the number of series for each team. | Cardinality quotas, and drop the bad label. | How do you protect everyone else?
        - Partition series across nodes. | Shard by a hash of the series. | How do you handle legitimate growth?
        - Aggregate ahead of time and downsample old data. | Roll up to lower resolution. | How do you keep long queries cheap?
        deeper: Where should per user data go instead? | What does downsampling hide?
      failure:
        ask: The monitoring system itself goes down during an outage. How do you find out, and what's lost?
        plainly: Who watches the monitoring?
        hint: Silence looks just like health.
        points:
        - An independent heartbeat raises an alarm when monitoring goes quiet. | A dead man's switch hosted elsewhere. | How does anyone learn that it's down?
        - Run redundant copies apart from the production infrastructure. | Replicate alerting in another zone. | How do you keep it from failing with everything else?
        - Agents buffer samples and replay them. | A write ahead log backfills the gap. | What happens to the data in the meantime?
        deeper: What should an alert do when its data is missing? | How do you survive the flood when it returns?
  service-desk:
    title: Handling requests from the public
    level: mid
    software: false
    brief: Let's design a service. Your organization needs a new team to handle requests that now get lost in inboxes.
    facts:
      the scale: There are about two hundred requests a day, taking fifteen minutes each. | How many requests come in?
      the requesters: Requests come from two thousand staff, mostly about access, equipment and pay. | Who sends the requests? | What kinds of requests are they? | Are they internal or external? | What do people ask for?
      the goal: Nothing should get lost, and most requests should be settled within two days. | How fast should requests be resolved? | SLA
      the budget: There is money for up to ten people, and one tool. | How many people can I hire?
      the hours: It runs in office hours, on weekdays. | What hours must we cover? | Is it round the clock? | weekends nights
    stages:
      requirements:
        ask: What would you want to find out before setting up this team?
        plainly: What do you need to know about the requests and the people who send them?
        hint: Start with who's asking, and for what.
        points:
        - Learn who sends requests, of what kinds and how many. | Look at past requests and talk to the people asking. | What do you need to know about demand?
        - Agree what good service means. | Set targets for response time and quality. | How will the team be judged?
        - Establish the budget, hours and rules. | What staff we have, and any privacy constraints. | What limits do you have to work within?
        deeper: What would the team not handle? | Whose support do you need?
      estimates:
        ask: Assume two hundred requests a day, taking fifteen minutes each. How many people do you need?
        plainly: How do you turn that workload into a number of staff?
        hint: Nobody is productive for eight hours out of eight.
        points:
        - The work comes to fifty hours a day. | Three thousand minutes, or 50 hours. | How many hours of work is that?
        - At about six productive hours each, it takes eight or nine people. | Roughly 9 staff after breaks and meetings. | How much can one person really do?
        - Add cover for absence and peaks. | Ten or eleven, allowing for holidays and busy days. | What about holidays and Mondays?
        deeper: Which assumption would you check first? | What if you can only have seven?
      design:
        ask: How would a request move from arriving to being finished?
        plainly: Who does what, step by step?
        hint: Think about how things get lost today.
        points:
        - Log every request in one place and acknowledge it. | A single queue with a reference number. | How does a request get in?
        - Sort by urgency and give each one an owner. | Triage and assign it. | Who picks it up, and in what order?
        - Use standard steps, with escalation and a confirmed close. | Checklists for common cases and specialists for hard ones. | How does it get resolved?
        deeper: Which three numbers would you watch? | Where is it most likely to get stuck?
      scaling:
        ask: Demand triples, but your budget rises by only half. What do you change?
        plainly: How do you handle far more requests without matching staff?
        hint: The cheapest request is one that's never needed.
        points:
        - Remove the causes of the most common requests. | Fix what makes people contact us. | How could you lower demand?
        - Let people solve simple cases themselves. | Self service guides and better forms. | Which requests need no person?
        - Streamline the rest and agree new priorities. | Templates, automation and longer targets for low urgency. | How do you get more from the team?
        deeper: Who gets left behind by self service? | How would you notice quality slipping?
      failure:
        ask: Half the team is off sick and your tracking system is down. How do you keep going?
        plainly: What's your plan for a very bad week?
        hint: Decide what must not be dropped.
        points:
        - Serve urgent cases first, with borrowed staff. | Triage hard and bring in cross trained cover. | What gets done, and by whom?
        - Keep a manual record so that nothing is lost. | Log them on paper and enter them later. | How do you keep track?
        - Tell people about delays, then clear the backlog and review. | Set expectations and learn from it. | What do the people waiting hear?
        deeper: What should have been ready beforehand? | How do you protect those still working?
  large-event:
    title: Running a large event
    level: junior
    software: false
    brief: Let's plan an operation. You're in charge of a one-day public event, where every visitor must check in.
    facts:
      the scale: Expect two thousand visitors, with six hundred in the busiest hour. | How many people are coming? | Do they all arrive at once? | attendees
      the goal: It's a careers fair, and nobody should queue for more than ten minutes. | What is the event for? | How long a wait is acceptable?
      the budget: You have twenty thousand dollars.
      the venue: The hall holds fifteen hundred people, and has two entrances. | Where is it held? | What's the venue's capacity? | How many doors are there? | indoors
      available help: You have four staff and thirty volunteers.
      registration: Most visitors register ahead, and one in five just turns up. | Do people register in advance? | Are there tickets or walk-ins?
    stages:
      requirements:
        ask: What would you need to know before planning this event?
        plainly: Which questions come before any plan?
        hint: Start with why it's being held.
        points:
        - Establish the purpose and the measure of success. | What is it for, and what does a good day look like. | How will it be judged?
        - Learn how many people will come, and what they need. | Attendance, arrival times and accessibility. | What about the visitors?
        - Establish the budget, venue limits and safety rules. | Money, capacity, permits and insurance. | What constrains you?
        deeper: Which decision has to be made earliest? | What would you drop if money ran short?
      estimates:
        ask: Six hundred people arrive in one hour, and each check-in takes two minutes. How many desks do you need?
        plainly: How do you size the check-in so that the line doesn't grow?
        hint: Work out what one desk can do in an hour.
        points:
        - One desk handles thirty people an hour. | 30 per desk per hour. | How many can one desk serve?
        - Twenty desks are the bare minimum. | Six hundred over thirty is 20. | How many does that make?
        - Add spare capacity, because arrivals come in bunches. | About twenty five, to allow for surges. | What if they don't arrive evenly?
        deeper: What would halving the check-in time save? | How would you test that two minute figure?
      design:
        ask: How would you organize the visitors and the staff on the day?
        plainly: How would you lay it out and staff it?
        hint: Walk through it as a visitor would.
        points:
        - Plan a clear, accessible route from arrival to exit. | One way flow with good signs. | How do people move through?
        - Give each area a lead, a briefing and a way to communicate. | Clear roles, a run sheet and radios. | How do staff know what to do?
        - Handle exceptions away from the main line. | A separate help desk. | What about someone who isn't on the list?
        deeper: Where would you stand during the rush? | What would you rehearse?
      scaling:
        ask: Next year it's five times bigger, across three sites. What do you do differently?
        plainly: How does the event grow beyond what you can oversee yourself?
        hint: You can't be in three places.
        points:
        - Appoint site leads with authority, and coordinate centrally. | Delegate to a manager at each venue. | Who makes decisions?
        - Standardize the plan and the training. | One playbook with checklists. | How do you keep the sites consistent?
        - Spread and speed up arrivals. | Timed entry and registering in advance. | How do you avoid five times the desks?
        deeper: What gets harder faster than the headcount? | What would you hand to a contractor?
      failure:
        ask: The power fails at the busiest moment, with a crowd at the door. What do you do?
        plainly: How do you handle an emergency during the event?
        hint: The schedule isn't the first concern.
        points:
        - Put safety first, pausing entry or evacuating if needed. | Control the crowd and check lighting and exits. | What's your first concern?
        - One person leads and keeps staff and visitors informed. | Clear, calm announcements. | Who says what to whom?
        - Switch to the prepared backup. | Printed lists and a generator. | How do you carry on?
        deeper: At what point would you cancel? | What do you do the next day?
