# Fundamentals that the software roles share.
skills:
  algorithms:
    name: Algorithms
    aliases: [algorithm, dynamic programming, competitive programming, leetcode]
    questions:
    - junior: How much does big O notation really tell you about a program?
      plainly: What do we mean when we call an algorithm linear or quadratic?
      hint: Think about doubling the input.
      points:
      - It describes how time or memory grows with the size of the input. | It's how the work scales as n gets bigger. | What is it a measure of? | !It gives the exact running time.
      - It ignores constant factors and smaller terms. | You drop the constants. | What gets dropped?
      - An algorithm with worse growth can be faster on small inputs. | For small n the simple one can win. | When might the worse algorithm win?
      deeper: What does amortized cost mean? | How could a single loop hide quadratic time?
    - junior: How does binary search work, and when can you use it?
      plainly: How do you find an item without checking every one?
      hint: Think about finding a word in a paper dictionary.
      points:
      - The data must be sorted. | It only works on an ordered list. | What must be true of the data? | !It works on unsorted data.
      - Compare with the middle item and discard half each step. | Check the midpoint and go left or right. | What happens at each step?
      - It takes logarithmic time. | It's log n, about twenty steps for a million. | How does the number of steps grow? | !It takes linear time.
      deeper: How would you find the first of several equal items? | Why is it a poor fit for a linked list?
    - junior: What do you have to get right when you write a recursive function?
      plainly: How does a function that calls itself ever finish?
      hint: Think about the smallest possible input.
      points:
      - It needs a base case that stops the recursion. | There has to be a stopping condition. | How does it end?
      - Each call must work on a smaller problem. | Every step moves toward the base case. | What must be true of each call?
      - Each call uses stack space, so deep recursion can overflow. | Too many frames gives a stack overflow. | What happens when it goes very deep?
      deeper: How would you turn it into a loop? | Why is the naive Fibonacci function so slow?
    - mid: When would you use breadth-first search rather than depth-first?
      plainly: How do the two ways of walking a graph differ?
      hint: Think about the order in which nodes are visited.
      points:
      - Breadth first search visits level by level using a queue. | BFS explores the nearest neighbors first. | In what order does breadth-first visit nodes?
      - Breadth first search finds shortest paths in an unweighted graph. | BFS gives the fewest hops. | Which finds the shortest route, and when? | !Depth first search always finds the shortest path.
      - Depth first search follows one branch with a stack, and suits cycle detection and backtracking. | DFS goes deep with recursion, good for topological sort. | What is depth-first better for?
      deeper: What changes when edges have weights? | Which needs more memory on a wide graph?
    - mid: How do merge sort and quicksort compare?
      plainly: What are the trade-offs between those two ways of sorting?
      hint: Think about the worst case, and about memory.
      points:
      - Merge sort always takes n log n time. | Merge sort splits and merges, with guaranteed n log n. | What's merge sort's worst case?
      - Quicksort averages n log n but is quadratic with bad pivots. | Quicksort can hit n squared. | When does quicksort do badly? | !Quicksort is n log n in the worst case.
      - Quicksort works in place, while merge sort needs extra memory but is stable. | Merge sort needs a second array and keeps equal items in order. | How do they differ apart from speed?
      deeper: How would you sort a file larger than memory? | When can you sort in linear time?
    - senior: How do you approach a problem that might need dynamic programming?
      plainly: When does saving the answers to smaller problems help?
      hint: Think about a recursion that repeats itself.
      points:
      - The problem has overlapping subproblems whose best answers build the whole. | The same smaller cases keep coming up, with optimal substructure. | What tells you that a problem is suited to it?
      - Define the state, the recurrence and the base cases. | Work out what each cell means and how it depends on earlier ones. | What do you write down first?
      - Store each result so that it is computed once. | Memoize it or fill a table bottom up. | Where does the speedup come from?
      deeper: How can you often shrink the memory? | When is a greedy choice enough?
  databases:
    name: Databases
    aliases: [database design, dbms, rdbms, relational databases, postgresql, postgres, mysql, mongodb, nosql, sqlite, oracle database, database administration]
    questions:
    - junior: What does an index do in a database, and why not index every column?
      plainly: What trade-off do you make when you add an index?
      hint: Think about the index at the back of a book, when the book keeps changing.
      points:
      - An index finds rows without scanning the whole table. | It's a sorted structure like a B tree for fast lookups. | How does it speed up a query?
      - Every index slows down writes. | Each insert or update has to maintain it. | What happens on an insert? | !Indexes make writes faster.
      - Indexes take extra storage and memory. | They use disk space. | What else do they consume?
      deeper: Why does column order matter in a combined index? | When would the database ignore an index?
    - junior: How do you decide how far to normalize a database?
      plainly: Why split data into related tables rather than one big one?
      hint: Think about a customer's address copied onto every order.
      points:
      - Normalization stores each fact once, in tables linked by keys. | It removes duplicate data. | What does it do to the tables?
      - It prevents inconsistent updates. | You change a value in one place so copies can't disagree. | What goes wrong with repeated data?
      - Denormalizing speeds up reads by avoiding joins. | For reporting you might duplicate data for speed. | What would make you duplicate data on purpose?
      deeper: How do you model a many to many relationship? | How do you keep duplicated data in step?
    - mid: You're moving money between two accounts. What does a transaction guarantee?
      plainly: What does ACID mean for a bank transfer?
      hint: Think about a crash halfway, and another transfer at the same time.
      points:
      - Atomicity means that both updates happen or neither does. | It's all or nothing, and rolls back on failure. | What if it crashes after the debit?
      - Isolation keeps concurrent transactions from seeing partial work. | Others don't see the half finished transfer. | What does another user see meanwhile?
      - Durability means that committed changes survive a crash. | Once it commits it's safely on disk. | What if the power fails just after the commit?
      - Consistency means that constraints hold before and after. | The data stays valid, like no negative balance. | What about rules such as no overdrafts?
      deeper: How does the database make a commit durable? | Why are long transactions harmful?
    - mid: How would you choose between a relational database and a document store?
      plainly: How do you choose between SQL and NoSQL?
      hint: Start with how the data will be read.
      points:
      - Relational databases suit related data that needs joins, constraints and transactions. | SQL is best for structured data with relationships. | What does relational do best?
      - Document stores suit self contained records with varied shapes. | Documents are good for a flexible schema read as a whole. | What kind of data fits documents?
      - The choice follows the access patterns and consistency needs. | It depends on the queries you'll run. | What would you want to know before choosing? | !NoSQL is always faster.
      deeper: What happens to the schema when the database doesn't enforce one? | When would you run both?
    - senior: Two people buy the last ticket at the same moment. How do you stop both from succeeding?
      plainly: How do you prevent a race between two database updates?
      hint: The danger lies between the read and the write.
      points:
      - Both can read the old value before either one writes. | It's a check then act race, a lost update. | How does the double sale happen? | !Any transaction prevents this at the default isolation level.
      - Locking the row makes the second buyer wait. | Use select for update. | How could you make them take turns?
      - A conditional update or unique constraint lets only one succeed. | Optimistic locking with a version, or update where stock is above zero. | How could you do it without locking first?
      deeper: Which approach does better under heavy contention? | What would serializable isolation change?
    - lead: Your main database is nearing its limits. What do you try, and in what order?
      plainly: How do you scale a database that's running out of room?
      hint: Some options are far harder to undo than others.
      points:
      - Find the bottleneck, then tune queries and use a bigger machine. | Measure first, fix indexes and scale up. | What's the cheapest step?
      - Replicas and caches take read load, at the cost of stale reads. | Add read replicas and live with some lag. | What if reads are the problem? | !Read replicas increase write capacity.
      - Sharding scales writes, but complicates queries and needs a good key. | Partition the data last, because cross shard joins hurt. | What if writes are the problem?
      deeper: How would you choose the shard key? | How would you move the data without downtime?
  operating-systems:
    name: Operating systems
    aliases: [linux, unix, multithreading, concurrency, systems programming, rtos]
    questions:
    - junior: How does a process differ from a thread?
      plainly: What do threads share that processes don't?
      hint: Think about memory.
      points:
      - Each process has its own address space. | Processes have separate memory and are isolated. | What can one process see of another?
      - Threads in a process share memory, each with its own stack. | Threads share the heap. | What do threads have in common? | !Each thread has its own separate address space.
      - Threads are cheaper to create and switch, but need synchronization. | They're lighter, but you need locks. | What's the trade-off in using threads?
      deeper: How do two processes talk to each other? | Why do browsers put sites in separate processes?
    - junior: What's the difference between memory on the stack and on the heap?
      plainly: Where do a program's variables live, and for how long?
      hint: Think about what happens when a function returns.
      points:
      - The stack holds call frames and locals, freed when the function returns. | Local variables go on the stack and vanish automatically. | What lives on the stack?
      - The heap holds data that lives until it is freed or collected. | Dynamically allocated objects go on the heap. | Where does longer lived data go?
      - Stack allocation is faster, but the stack is small. | The heap is bigger but slower to manage. | How do they compare in speed and size?
      deeper: How can a garbage collected program leak memory? | What is fragmentation?
    - mid: Two threads add to the same counter and the total comes out too low. Why?
      plainly: What should a developer understand about race conditions in order to fix one?
      hint: Adding one is more than one step.
      points:
      - An increment is a separate read, add and write. | It isn't atomic. | What does an increment really involve? | !Incrementing a variable is always atomic.
      - The threads interleave, so one overwrites the other's update. | Both read the same value and an update is lost. | How does an update go missing?
      - A lock or an atomic operation fixes it. | Guard it with a mutex. | How would you fix it?
      deeper: How would you keep it fast with many threads? | Why are these bugs so hard to reproduce?
    - mid: What should a developer understand about deadlocks in order to avoid them?
      plainly: Why might two threads wait forever?
      hint: Picture two threads and two locks.
      points:
      - Each thread holds a lock while waiting for one that another holds. | There's a circular wait. | What is each thread doing?
      - Taking locks in one fixed order prevents the cycle. | Always acquire them in the same order. | Which rule would make it impossible?
      - Timeouts or detection let one thread back off and retry. | Use a try lock, or abort one of them. | How could a system recover from one?
      deeper: How would you diagnose one in production? | How is starvation different?
    - senior: How does virtual memory work, and what happens when physical memory runs short?
      plainly: How can each program act as if it has all the memory?
      hint: Think in pages.
      points:
      - Page tables map each process's virtual addresses to physical memory. | Addresses are translated page by page. | How does an address reach real memory?
      - Touching a page that is not in memory causes a page fault, and the system loads it. | It faults and the kernel brings the page in. | What if the page isn't there?
      - Under pressure, pages are evicted to disk, which can cause thrashing. | It starts swapping and may kill a process. | What happens when memory is full?
      deeper: What keeps address translation fast? | How does copy on write make forking cheap?
    - senior: How can a single thread serve ten thousand network connections?
      plainly: How does an event loop work?
      hint: Most of those connections are idle most of the time.
      points:
      - Non blocking sockets mean that the thread never waits on one connection. | It uses asynchronous IO. | Why doesn't one slow client hold it up?
      - The kernel reports which sockets are ready, and a loop handles them. | An event loop on epoll or kqueue. | How does it know which one needs attention?
      - Heavy computation or a blocking call stalls every connection. | CPU work has to go to a worker pool. | What's the weakness of that design?
      deeper: How would you use all the cores? | What if a client reads more slowly than you write?
  networking:
    name: Computer networks
    aliases: [computer networking, tcp, tcp/ip, dns, network protocols, ccna, bgp, network engineering]
    questions:
    - junior: What happens between typing a web address and seeing the page?
      plainly: Which steps does a browser take to load a site?
      hint: Start with turning the name into something a network can use.
      points:
      - DNS resolves the name to an IP address. | The browser looks up the domain. | How does it find the server?
      - The browser opens a connection and secures it with TLS. | There's a TCP handshake and then a TLS one. | What happens before any request is sent?
      - It sends an HTTP request, then parses and renders the response. | The server returns HTML and the browser draws it. | What happens once it's connected?
      deeper: Where along the way are things cached? | Which step would you suspect if only first visits are slow?
    - junior: What differences would make you choose UDP over TCP?
      plainly: What does TCP promise that UDP doesn't?
      hint: Think about a lost packet.
      points:
      - TCP is a connection with reliable, ordered delivery. | TCP acknowledges and resends packets. | What does TCP do about loss?
      - UDP sends packets with no guarantee of delivery or order. | UDP is connectionless, fire and forget. | What does UDP promise? | !UDP guarantees delivery.
      - UDP suits real time traffic, where late data is useless. | Calls and games prefer low latency. | Where is that a good bargain?
      deeper: Why does TCP slow down when packets are lost? | Why is the newest version of HTTP built on UDP?
    - mid: How does HTTPS protect a connection?
      plainly: How does TLS make a connection trustworthy?
      hint: There's identity, and there's secrecy.
      points:
      - A certificate signed by a trusted authority proves the server's identity. | The browser verifies the cert chain. | How do you know it's the real site?
      - A public key handshake agrees a shared session key. | They do a key exchange. | How do two strangers get a shared secret?
      - Symmetric encryption then keeps the data private and unaltered. | The traffic is encrypted with the session key. | What protects the data itself? | !All the traffic is encrypted with the server's public key.
      deeper: What can an eavesdropper still learn? | What does forward secrecy give you?
    - mid: You change a DNS record, but some users still reach the old server. Why?
      plainly: Why does a DNS change take time?
      hint: Few lookups reach your own name server.
      points:
      - Resolvers and clients cache DNS answers. | The old address is cached. | Where is the old answer coming from? | !DNS changes are pushed to every resolver at once.
      - A cached answer lasts until its time to live expires. | It depends on the TTL. | What decides how long that lasts?
      - Lower the time to live beforehand, and keep the old server running. | Drop the TTL ahead of the move and overlap both. | How would you plan the move next time?
      deeper: Why is DNS a weak tool for fast failover? | What about connections that are already open?
    - senior: Users on another continent find your site slow, though the servers are idle. What's going on?
      plainly: Why does distance slow a site, and what helps?
      hint: Count the trips there and back.
      points:
      - Distance adds round trip latency, which bandwidth cannot fix. | It's the speed of light on every trip. | What does distance cost? | !More bandwidth removes the latency.
      - Handshakes and sequential requests multiply that delay, so reuse connections and batch calls. | Cut the number of round trips. | Why does a small delay become seconds?
      - Serve content from nearer the users. | Use a CDN or another region. | How would you shorten the trip?
      deeper: How does an edge network help with uncacheable requests? | How would you measure what they really see?
  code-design:
    name: Code design
    aliases: [oop, oops, object oriented, design patterns, solid principles, refactoring, clean code, software design, software architecture, c++, "c#"]
    questions:
    - junior: Why does encapsulation matter?
      plainly: Why hide an object's data behind methods?
      hint: Think about a bank account whose balance anyone could set.
      points:
      - It hides internal state behind a public interface. | Fields are private and you go through methods. | Where is the line between hidden and exposed?
      - The object can keep its own state valid. | It enforces its rules, like no negative balance. | What does it protect against?
      - The implementation can change without breaking callers. | You can rework the inside safely. | How does it help when code changes?
      deeper: Why don't getters and setters for everything achieve that? | How do you get it without classes?
    - junior: How would you explain polymorphism, with a use for it?
      plainly: How can one call do different things for different objects?
      hint: Think about several payment methods and one checkout.
      points:
      - Different types can be used through one common interface. | Circles and squares both have an area method. | What do the types have in common?
      - The object's actual type decides which implementation runs. | The overridden method is picked at run time. | How is the right code chosen?
      - New types can be added without changing the calling code. | It replaces big if else chains on type. | What does it save you later?
      deeper: How does overloading differ from overriding? | When is a plain conditional clearer?
    - mid: Why do people say to favor composition over inheritance?
      plainly: When should an object contain another rather than extend it?
      hint: Think about what happens when the parent class changes.
      points:
      - Inheritance couples a subclass tightly to its parent. | Changing the base class breaks the children. | What's the risk of deep hierarchies?
      - Composition builds behavior from parts that can be swapped. | You delegate to objects you hold, which is more flexible. | What does composition make easy?
      - Inheritance fits when the subclass can stand in for its parent everywhere. | Use it for a true is a relationship. | When is inheritance right?
      deeper: Why is a square a troublesome kind of rectangle? | How would you unwind a deep hierarchy?
    - mid: What problem does dependency injection solve?
      plainly: Why pass a class the things it needs instead of letting it create them?
      hint: Think about testing a class that sends email.
      points:
      - A class receives its dependencies from outside. | You pass them into the constructor. | Who creates the collaborators? | !It requires a framework.
      - It reduces coupling, so implementations can be swapped. | The class depends on an interface. | What does that do for the design?
      - Tests can supply fakes. | You can mock the database. | How does it help testing?
      deeper: When does it become overkill? | What does a constructor with ten dependencies tell you?
    - senior: You have to change a tangled module that has no tests. How do you go about it?
      plainly: How do you safely modify legacy code?
      hint: First make it possible to notice a break.
      points:
      - First write tests that capture the current behavior. | Add characterization tests as a safety net. | What comes before the first edit?
      - Refactor in small steps that can be reversed. | Little commits, running the tests each time. | How big is each step? | !Rewrite it all from scratch first.
      - Keep restructuring apart from changes in behavior. | Clean up first, then add the feature separately. | How do you keep it easy to review?
      deeper: What if you find a bug that callers rely on? | When is a rewrite justified?
    - lead: How do you decide which technical debt is worth paying down?
      plainly: With limited time, which messy code do you fix?
      hint: Some ugly code never costs you anything.
      points:
      - Target debt in code that changes often or causes incidents. | Fix the hot spots that slow us down. | Where does debt really hurt?
      - State the cost in business terms. | Show the time lost and the outages. | How do you win over a product manager?
      - Pay it down steadily alongside features, and measure the effect. | Reserve some capacity each sprint. | How does it get onto the schedule?
      deeper: When would you take on debt deliberately? | How do you stop it from building up again?
