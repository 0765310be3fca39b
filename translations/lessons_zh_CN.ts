<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Lessons</name>
    <message>
        <source>A tour of replication</source>
        <translation>副本机制导览</translation>
    </message>
    <message>
        <source>Leaders, followers and the ISR on a healthy topic, and how little the brokers differ.</source>
        <translation>健康主题上的 Leader、Follower 和 ISR，以及各 Broker 的差别有多小。</translation>
    </message>
    <message>
        <source>A topic has two partitions and three replicas, on three brokers. How many brokers take its writes?</source>
        <translation>一个主题有两个分区、三个副本，分布在三个 Broker 上。有几个 Broker 接收它的写入？</translation>
    </message>
    <message>
        <source>All three.</source>
        <translation>全部三个。</translation>
    </message>
    <message>
        <source>Two: one for each partition.</source>
        <translation>两个：每个分区一个。</translation>
    </message>
    <message>
        <source>One: the cluster&apos;s leader.</source>
        <translation>一个：集群的 Leader。</translation>
    </message>
    <message>
        <source>A topic is split into partitions, and each partition is a log of its own.</source>
        <translation>主题被分成多个分区，每个分区都是一份独立的日志。</translation>
    </message>
    <message>
        <source>This one has two. Each is kept three times, so every broker holds a replica of both.</source>
        <translation>这个主题有两个分区，各保存三份，因此每个 Broker 都有这两个分区的副本。</translation>
    </message>
    <message>
        <source>The replicas that keep up are in sync. They make up the ISR.</source>
        <translation>跟得上的副本就是同步副本，它们组成 ISR。</translation>
    </message>
    <message>
        <source>No setting makes a broker a leader or a follower.</source>
        <translation>没有哪项配置能让 Broker 成为 Leader 或 Follower。</translation>
    </message>
    <message>
        <source>The brokers differ only in who and where they are.</source>
        <translation>各 Broker 的差别只在于身份和位置。</translation>
    </message>
    <message>
        <source>Roles are given out while the cluster runs, partition by partition, and can move at any time.</source>
        <translation>角色是在集群运行时按分区分配的，随时可能转移。</translation>
    </message>
    <message>
        <source>{healthy.leaders} brokers took the writes, one for each partition, while {healthy.isr} replicas of each stayed in sync.</source>
        <translation>有 {healthy.leaders} 个 Broker 接收写入，每个分区一个；每个分区始终有 {healthy.isr} 个同步副本。</translation>
    </message>
    <message>
        <source>Only {settings.different} settings differ between the brokers; {settings.alike} are the same.</source>
        <translation>各 Broker 之间只有 {settings.different} 个配置项不同，{settings.alike} 个相同。</translation>
    </message>
    <message>
        <source>One copy, or three</source>
        <translation>一个副本，还是三个</translation>
    </message>
    <message>
        <source>The same crash twice, first with one replica and then with three.</source>
        <translation>同样的崩溃来两次：先是一个副本，再是三个副本。</translation>
    </message>
    <message>
        <source>A partition has one replica, and its broker crashes. Two other brokers are healthy. What happens to writes?</source>
        <translation>某分区只有一个副本，它所在的 Broker 崩溃了，另外两个 Broker 正常。写入会怎样？</translation>
    </message>
    <message>
        <source>Another broker takes them.</source>
        <translation>由另一个 Broker 接收。</translation>
    </message>
    <message>
        <source>They wait until that broker is back.</source>
        <translation>一直等到该 Broker 恢复。</translation>
    </message>
    <message>
        <source>This broker has the only copy of the log.</source>
        <translation>这个 Broker 上有日志的唯一副本。</translation>
    </message>
    <message>
        <source>The other brokers are healthy, but have nothing to serve.</source>
        <translation>其他 Broker 都正常，却没有数据可提供。</translation>
    </message>
    <message>
        <source>Only this broker&apos;s disk can bring the partition back.</source>
        <translation>只有这个 Broker 的磁盘才能让分区恢复。</translation>
    </message>
    <message>
        <source>Two more brokers copy the log, and join the ISR.</source>
        <translation>另外两个 Broker 复制日志，并加入 ISR。</translation>
    </message>
    <message>
        <source>The same crash. Now two followers have every record.</source>
        <translation>同样的崩溃。这次两个 Follower 都有全部记录。</translation>
    </message>
    <message>
        <source>The broker is still dead, and writes go on.</source>
        <translation>该 Broker 仍然宕机，写入却在继续。</translation>
    </message>
    <message>
        <source>With one copy, writes stood still for {one-copy.write_stall}, which is as long as the broker stayed away. Had its disk died, the records would be gone.</source>
        <translation>只有一个副本时，写入停顿了 {one-copy.write_stall}，Broker 离开多久就停多久。假如坏的是磁盘，记录就全没了。</translation>
    </message>
    <message>
        <source>With three, they paused for {three-copies.write_stall}, and went on while the broker was still dead.</source>
        <translation>有三个副本时，写入停顿了 {three-copies.write_stall}，在 Broker 仍宕机时就继续了。</translation>
    </message>
    <message>
        <source>The last copy</source>
        <translation>最后一个副本</translation>
    </message>
    <message>
        <source>Kill two brokers of three, the leader among them, and read every record while they are down.</source>
        <translation>强杀三个 Broker 中的两个（包括 Leader），并在它们宕机期间读取所有记录。</translation>
    </message>
    <message>
        <source>The leader and one follower die together. How much of the log can the last broker serve?</source>
        <translation>Leader 和一个 Follower 同时宕机。最后一个 Broker 能提供多少日志？</translation>
    </message>
    <message>
        <source>A third of it.</source>
        <translation>三分之一。</translation>
    </message>
    <message>
        <source>Most of it; the newest records were only on the leader.</source>
        <translation>大部分；最新的记录只在 Leader 上。</translation>
    </message>
    <message>
        <source>Every record that was acknowledged.</source>
        <translation>所有已确认的记录。</translation>
    </message>
    <message>
        <source>Each record is acknowledged only when all three replicas have it.</source>
        <translation>每条记录都要等三个副本全部收到才会确认。</translation>
    </message>
    <message>
        <source>One follower is left.</source>
        <translation>只剩一个 Follower。</translation>
    </message>
    <message>
        <source>The controller waits out their sessions before it trusts the silence.</source>
        <translation>控制器要等它们的会话超时，才认定它们真的失联。</translation>
    </message>
    <message>
        <source>Both brokers are still dead.</source>
        <translation>两个 Broker 都仍然宕机。</translation>
    </message>
    <message>
        <source>They come back as followers and fetch what they have missed.</source>
        <translation>它们以 Follower 身份回来，拉取错过的记录。</translation>
    </message>
    <message>
        <source>The last broker served {survivor.found} records, and lacked {survivor.absent} of those that had been acknowledged. A replica is a whole copy, not a share.</source>
        <translation>最后一个 Broker 提供了 {survivor.found} 条记录，已确认的记录中缺少 {survivor.absent} 条。副本是完整的一份，而不是其中一部分。</translation>
    </message>
    <message>
        <source>Writes went on because this topic has min ISR 1. Until the others were back, each new record had a single copy.</source>
        <translation>写入能继续，是因为此主题的最小 ISR 为 1。在其他 Broker 回来之前，每条新记录都只有一份。</translation>
    </message>
    <message>
        <source>Kill the partition leader</source>
        <translation>强杀分区 Leader</translation>
    </message>
    <message>
        <source>A leader dies without warning. See how long writes stall, and that no acknowledged record is lost.</source>
        <translation>Leader 毫无预兆地宕机。看看写入停顿多久，以及已确认的记录一条不丢。</translation>
    </message>
    <message>
        <source>The leader is killed while a producer writes with acks=all. What does the application see?</source>
        <translation>生产者正以 acks=all 写入时，Leader 被强杀。应用会看到什么？</translation>
    </message>
    <message>
        <source>Errors until there is a new leader.</source>
        <translation>一直报错，直到有新的 Leader。</translation>
    </message>
    <message>
        <source>A pause of some seconds and no error.</source>
        <translation>停顿几秒，没有报错。</translation>
    </message>
    <message>
        <source>Nothing at all.</source>
        <translation>毫无察觉。</translation>
    </message>
    <message>
        <source>The controller cannot tell a dead broker from a slow one, so it elects a new leader only when the broker&apos;s session times out.</source>
        <translation>控制器分不清宕机和缓慢，所以要等 Broker 的会话超时才会选举。</translation>
    </message>
    <message>
        <source>Writes wait in the producer&apos;s buffer until a follower from the ISR takes over.</source>
        <translation>写入在生产者的缓冲区中等待，直到 ISR 中的某个 Follower 接任。</translation>
    </message>
    <message>
        <source>The broker comes back as a follower, and catches up.</source>
        <translation>该 Broker 以 Follower 身份回来，并追平进度。</translation>
    </message>
    <message>
        <source>The cluster took {crash.election_gap} to name a new leader, nearly all of it spent waiting for heartbeats. The producer&apos;s writes stalled for {safe.write_gap}, and {safe.rejected} were refused.</source>
        <translation>集群用了 {crash.election_gap} 才指定新 Leader，几乎全花在等心跳上。生产者感受到 {safe.write_gap} 的中断，有 {safe.rejected} 次写入被拒绝。</translation>
    </message>
    <message>
        <source>Of {safe.acked} acknowledged records, {safe.lost} were lost. The new leader came from the ISR, so it had them all.</source>
        <translation>{safe.acked} 条已确认记录中，丢失 {safe.lost} 条。新 Leader 来自 ISR，所以它有全部记录。</translation>
    </message>
    <message>
        <source>Kill a follower</source>
        <translation>强杀 Follower</translation>
    </message>
    <message>
        <source>No leader fails and nobody is elected, yet writes with acks=all stall.</source>
        <translation>Leader 没有故障，也没有选举，acks=all 的写入却停顿了。</translation>
    </message>
    <message>
        <source>A follower is killed, and the leader is well. Who notices?</source>
        <translation>一个 Follower 被强杀，Leader 正常。谁会察觉？</translation>
    </message>
    <message>
        <source>Nobody.</source>
        <translation>谁都不会。</translation>
    </message>
    <message>
        <source>Every producer.</source>
        <translation>所有生产者。</translation>
    </message>
    <message>
        <source>Producers with acks=all, and consumers.</source>
        <translation>acks=all 的生产者，以及消费者。</translation>
    </message>
    <message>
        <source>It stays in the ISR until the cluster gives up on it, and the high watermark waits for the whole ISR.</source>
        <translation>在集群放弃它之前，它一直留在 ISR 中，而高水位要等整个 ISR。</translation>
    </message>
    <message>
        <source>The leader&apos;s log grows past the high watermark.</source>
        <translation>Leader 的日志增长到高水位之后。</translation>
    </message>
    <message>
        <source>Two replicas are enough for min ISR 2.</source>
        <translation>两个副本足以满足最小 ISR 为 2 的要求。</translation>
    </message>
    <message>
        <source>There was no election. Still, acks=all waited {acks-all.write_gap} for the dead follower to leave the ISR, and the consumer waited {billing.read_gap}, since it reads only up to the high watermark.</source>
        <translation>没有发生选举。但 acks=all 仍等了 {acks-all.write_gap}，直到宕机的 Follower 退出 ISR；消费者也等了 {billing.read_gap}，因为它最多只读到高水位。</translation>
    </message>
    <message>
        <source>The longest gap for acks=1 was {acks-1.write_gap}. It asks the leader alone.</source>
        <translation>acks=1 的最长中断是 {acks-1.write_gap}。它只等 Leader 确认。</translation>
    </message>
    <message>
        <source>Kill the controller</source>
        <translation>强杀控制器</translation>
    </message>
    <message>
        <source>The node that decides everything dies, and clients do not notice.</source>
        <translation>决定一切的节点宕机了，客户端却毫无察觉。</translation>
    </message>
    <message>
        <source>The active controller is killed. What happens to writes?</source>
        <translation>活动控制器被强杀。写入会怎样？</translation>
    </message>
    <message>
        <source>They stop until there is a controller again.</source>
        <translation>停止，直到重新有控制器。</translation>
    </message>
    <message>
        <source>They pause briefly.</source>
        <translation>短暂停顿。</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>不受影响。</translation>
    </message>
    <message>
        <source>No record passes through the controller.</source>
        <translation>记录不经过控制器。</translation>
    </message>
    <message>
        <source>With no controller, the next broker to fail would not be replaced.</source>
        <translation>没有控制器时，下一个出故障的 Broker 将无人接替。</translation>
    </message>
    <message>
        <source>In ten seconds without that controller, {without.acked} writes were acknowledged and {without.read} records read. Leaders need the controller only when something has to change.</source>
        <translation>在失去该控制器的十秒里，有 {without.acked} 次写入得到确认，读取了 {without.read} 条记录。只有需要变更时，Leader 才用得着控制器。</translation>
    </message>
    <message>
        <source>New controllers elected: {crash.controller_elections}. A single controller has no standby, which is why clusters run three.</source>
        <translation>选出的新控制器数：{crash.controller_elections}。单个控制器没有备用，所以集群通常部署三个。</translation>
    </message>
    <message>
        <source>Kill the group&apos;s coordinator</source>
        <translation>强杀消费组的协调器</translation>
    </message>
    <message>
        <source>A broker with no part in the topic dies. Only the consumer group feels it.</source>
        <translation>一个与主题无关的 Broker 宕机，只有消费组感受得到。</translation>
    </message>
    <message>
        <source>The broker that coordinates the consumer group is killed. It holds no replica of the topic. What stalls?</source>
        <translation>担任消费组协调器的 Broker 被强杀，它上面没有该主题的副本。什么会停顿？</translation>
    </message>
    <message>
        <source>Writes.</source>
        <translation>写入。</translation>
    </message>
    <message>
        <source>Reads.</source>
        <translation>读取。</translation>
    </message>
    <message>
        <source>The commits of offsets.</source>
        <translation>偏移量的提交。</translation>
    </message>
    <message>
        <source>Otherwise its other roles would hide this one.</source>
        <translation>否则它的其他角色会掩盖这个角色的影响。</translation>
    </message>
    <message>
        <source>It leads the partition of __consumer_offsets in which this group&apos;s offsets are kept.</source>
        <translation>这个消费组的偏移量保存在 __consumer_offsets 的某个分区中，它正是该分区的 Leader。</translation>
    </message>
    <message>
        <source>The consumer goes on fetching from the topic&apos;s leader.</source>
        <translation>消费者继续从主题的 Leader 拉取。</translation>
    </message>
    <message>
        <source>The new leader of that partition loads the offsets and takes the group over.</source>
        <translation>该分区的新 Leader 加载偏移量，并接管消费组。</translation>
    </message>
    <message>
        <source>Commits stalled for {crash.commit_stall}. The longest gap in writes was {writer.write_gap}, and in reads {billing.read_gap}.</source>
        <translation>提交停顿了 {crash.commit_stall}。写入的最长中断是 {writer.write_gap}，读取是 {billing.read_gap}。</translation>
    </message>
    <message>
        <source>Had the consumer crashed in that time, its successor would have read those records again.</source>
        <translation>假如消费者在此期间崩溃，接替者就会把这些记录再读一遍。</translation>
    </message>
    <message>
        <source>A clean stop, and a crash</source>
        <translation>正常停止与崩溃</translation>
    </message>
    <message>
        <source>SIGTERM beside kill -9, on the same leader.</source>
        <translation>在同一个 Leader 上对比 SIGTERM 和 kill -9。</translation>
    </message>
    <message>
        <source>A leader is stopped with SIGTERM, and later killed with kill -9. Which stalls the writes for longer?</source>
        <translation>先用 SIGTERM 停止 Leader，之后再用 kill -9 强杀它。哪种让写入停顿更久？</translation>
    </message>
    <message>
        <source>SIGTERM: shutting down takes time.</source>
        <translation>SIGTERM：关闭需要时间。</translation>
    </message>
    <message>
        <source>kill -9: nobody is told.</source>
        <translation>kill -9：谁也没收到通知。</translation>
    </message>
    <message>
        <source>They are about the same.</source>
        <translation>两者差不多。</translation>
    </message>
    <message>
        <source>The broker asks the controller to move its leaderships before it goes.</source>
        <translation>Broker 退出前，会请控制器先转移它的 Leader 角色。</translation>
    </message>
    <message>
        <source>The same broker leads again, so that the two can be compared.</source>
        <translation>让同一个 Broker 再次担任 Leader，以便对比。</translation>
    </message>
    <message>
        <source>The controller learns of this only from the heartbeats that stay away.</source>
        <translation>控制器只能从心跳消失得知此事。</translation>
    </message>
    <message>
        <source>After SIGTERM there was a new leader in {clean.election_gap}; after kill -9, in {crash.election_gap}. Electing is quick both times. Finding out is what takes long.</source>
        <translation>SIGTERM 之后 {clean.election_gap} 就有了新 Leader；kill -9 之后则用了 {crash.election_gap}。两次选举本身都很快，耗时的是发现故障。</translation>
    </message>
    <message>
        <source>So a rolling restart says little about how a cluster takes a crash.</source>
        <translation>所以，滚动重启几乎说明不了集群如何应对崩溃。</translation>
    </message>
    <message>
        <source>A follower that falls behind</source>
        <translation>掉队的 Follower</translation>
    </message>
    <message>
        <source>A live follower lags, leaves the ISR, and is passed over in the election.</source>
        <translation>一个存活的 Follower 落后、退出 ISR，并在选举中被跳过。</translation>
    </message>
    <message>
        <source>The follower that is next in line is alive, but far behind. The leader dies. Who takes over?</source>
        <translation>排在下一位的 Follower 还活着，但落后很多。Leader 宕机了，谁来接任？</translation>
    </message>
    <message>
        <source>The one that is next in line.</source>
        <translation>排在下一位的那个。</translation>
    </message>
    <message>
        <source>The other follower.</source>
        <translation>另一个 Follower。</translation>
    </message>
    <message>
        <source>It cannot fetch from the leader, but its heartbeats still reach the controller.</source>
        <translation>它无法从 Leader 拉取，但心跳仍能到达控制器。</translation>
    </message>
    <message>
        <source>The leader puts up with it for replica.lag.time.max.ms, 30 s by default.</source>
        <translation>Leader 会容忍它 replica.lag.time.max.ms 这么久，默认 30 s。</translation>
    </message>
    <message>
        <source>It is up and registered, and no longer in sync.</source>
        <translation>它在线且已注册，但不再同步。</translation>
    </message>
    <message>
        <source>Only a replica in the ISR is sure to have every acknowledged record.</source>
        <translation>只有 ISR 中的副本才一定有全部已确认记录。</translation>
    </message>
    <message>
        <source>The slow follower can fetch from the new leader, and catches up.</source>
        <translation>掉队的 Follower 能从新 Leader 拉取，于是追平了进度。</translation>
    </message>
    <message>
        <source>The follower was {behind.lag} records behind, while all {behind.brokers} brokers counted as alive. Being alive and being in sync are judged apart, the one by the controller and the other by the leader.</source>
        <translation>该 Follower 落后 {behind.lag} 条记录，而全部 {behind.brokers} 个 Broker 都被视为存活。存活与同步是分开判定的：前者由控制器判定，后者由 Leader 判定。</translation>
    </message>
    <message>
        <source>The new leader is number {afterwards.leader_rank} in the replica list. Number 2 was passed over.</source>
        <translation>新 Leader 在副本列表中排第 {afterwards.leader_rank} 位。第 2 位被跳过了。</translation>
    </message>
    <message>
        <source>Below the floor</source>
        <translation>跌破下限</translation>
    </message>
    <message>
        <source>With two brokers of three down, writes are refused, and nothing that was accepted is lost.</source>
        <translation>三个 Broker 宕机两个时，写入被拒绝，已接受的记录一条不丢。</translation>
    </message>
    <message>
        <source>Min ISR is 2. Both followers are stopped, and the leader is well. What happens to writes with acks=all?</source>
        <translation>最小 ISR 为 2。两个 Follower 都已停止，Leader 正常。acks=all 的写入会怎样？</translation>
    </message>
    <message>
        <source>They go on: the leader is all of the ISR.</source>
        <translation>照常进行：Leader 就是整个 ISR。</translation>
    </message>
    <message>
        <source>They are refused.</source>
        <translation>被拒绝。</translation>
    </message>
    <message>
        <source>They are acknowledged and later lost.</source>
        <translation>先得到确认，之后丢失。</translation>
    </message>
    <message>
        <source>Two replicas in sync are still enough.</source>
        <translation>两个同步副本仍然够用。</translation>
    </message>
    <message>
        <source>Now the leader would be the only one to have a new record.</source>
        <translation>现在，新记录将只有 Leader 一份。</translation>
    </message>
    <message>
        <source>A write that was caught on its way times out first.</source>
        <translation>正在途中的写入会先超时。</translation>
    </message>
    <message>
        <source>The log has stopped growing.</source>
        <translation>日志不再增长。</translation>
    </message>
    <message>
        <source>With one broker down, writes went on. With two, {strict.errors.NOT_ENOUGH_REPLICAS} were refused with NOT_ENOUGH_REPLICAS.</source>
        <translation>宕机一个 Broker 时，写入照常进行。宕机两个时，有 {strict.errors.NOT_ENOUGH_REPLICAS} 次写入以 NOT_ENOUGH_REPLICAS 被拒绝。</translation>
    </message>
    <message>
        <source>Kafka would rather refuse a write than promise two copies and have one. Of the {strict.acked} that it accepted, {strict.lost} were lost.</source>
        <translation>Kafka 宁可拒绝写入，也不会承诺两份却只存一份。它接受的 {strict.acked} 条中，丢失 {strict.lost} 条。</translation>
    </message>
    <message>
        <source>acks=0, 1 and all</source>
        <translation>acks=0、1 和 all</translation>
    </message>
    <message>
        <source>Three producers go through one fault. Two of them really lose records.</source>
        <translation>三个生产者经历同一个故障，其中两个真的丢了记录。</translation>
    </message>
    <message>
        <source>The leader is cut off from the cluster, but its clients still reach it. Who loses records?</source>
        <translation>Leader 与集群断开，但客户端仍能访问它。谁会丢记录？</translation>
    </message>
    <message>
        <source>Only acks=0.</source>
        <translation>只有 acks=0。</translation>
    </message>
    <message>
        <source>acks=0 and acks=1.</source>
        <translation>acks=0 和 acks=1。</translation>
    </message>
    <message>
        <source>It goes on taking writes, which no follower can fetch.</source>
        <translation>它继续接收写入，但没有 Follower 能拉取。</translation>
    </message>
    <message>
        <source>The two logs now hold different records at the same offsets.</source>
        <translation>现在两份日志在相同的偏移量上存着不同的记录。</translation>
    </message>
    <message>
        <source>The old leader learns that it is a follower, and cuts its log back to match.</source>
        <translation>旧 Leader 得知自己已是 Follower，于是截断日志以保持一致。</translation>
    </message>
    <message>
        <source>acks=1 lost {acks-1.lost} records that it had been told were stored. acks=0 is missing {acks-0.missing}, and was never told anything.</source>
        <translation>acks=1 丢失了 {acks-1.lost} 条被告知已存储的记录。acks=0 缺失 {acks-0.missing} 条，而且从未得到任何告知。</translation>
    </message>
    <message>
        <source>acks=all lost {acks-all.lost}. The cut-off leader could not acknowledge its writes, so it waited {acks-all.write_gap} and sent them again to the new one.</source>
        <translation>acks=all 丢失 {acks-all.lost} 条。被切断的 Leader 无法确认它的写入，所以它等了 {acks-all.write_gap}，再重发给新 Leader。</translation>
    </message>
    <message>
        <source>An unclean election</source>
        <translation>Unclean 选举</translation>
    </message>
    <message>
        <source>Availability bought with acknowledged records, counted. Then the setting that refuses the bargain.</source>
        <translation>用已确认的记录换取可用性，并数清代价。再看看拒绝这笔交易的配置。</translation>
    </message>
    <message>
        <source>Min ISR is 1 and unclean election is on. Can a record that was acknowledged with acks=all be lost?</source>
        <translation>最小 ISR 为 1，且开启了 Unclean 选举。以 acks=all 确认的记录会丢吗？</translation>
    </message>
    <message>
        <source>No: that is what acks=all means.</source>
        <translation>不会：这正是 acks=all 的含义。</translation>
    </message>
    <message>
        <source>Yes, if the leader was all of the ISR.</source>
        <translation>会，如果当时 ISR 里只有 Leader。</translation>
    </message>
    <message>
        <source>The ISR shrinks to the leader.</source>
        <translation>ISR 收缩到只剩 Leader。</translation>
    </message>
    <message>
        <source>acks=all waits for the whole ISR, which is now one broker. It is no more than acks=1.</source>
        <translation>acks=all 要等整个 ISR，而 ISR 现在只有一个 Broker，这与 acks=1 无异。</translation>
    </message>
    <message>
        <source>The newest records are on this broker and nowhere else.</source>
        <translation>最新的记录只在这个 Broker 上。</translation>
    </message>
    <message>
        <source>They are out of date, but unclean election lets one of them lead.</source>
        <translation>它们的数据已过时，但 Unclean 选举允许其中一个担任 Leader。</translation>
    </message>
    <message>
        <source>The old leader must cut its log back to match the new one.</source>
        <translation>旧 Leader 必须截断日志，与新 Leader 保持一致。</translation>
    </message>
    <message>
        <source>The ISR shrinks to the leader once more.</source>
        <translation>ISR 再次收缩到只剩 Leader。</translation>
    </message>
    <message>
        <source>A grey failure</source>
        <translation>灰色故障</translation>
    </message>
    <message>
        <source>A broker sends its heartbeats while clients cannot reach it. The cluster sees nothing wrong.</source>
        <translation>Broker 照常发送心跳，客户端却访问不了它。集群察觉不到异常。</translation>
    </message>
    <message>
        <source>Clients cannot reach the leader, but the controller and the followers can. When is a new leader elected?</source>
        <translation>客户端访问不了 Leader，但控制器和 Follower 可以。何时会选出新 Leader？</translation>
    </message>
    <message>
        <source>After the broker&apos;s session has run out.</source>
        <translation>Broker 的会话超时之后。</translation>
    </message>
    <message>
        <source>After the producer&apos;s timeout.</source>
        <translation>生产者超时之后。</translation>
    </message>
    <message>
        <source>Never.</source>
        <translation>永远不会。</translation>
    </message>
    <message>
        <source>A wrong firewall rule or a broken load balancer does this.</source>
        <translation>一条错误的防火墙规则或一个故障的负载均衡器就会造成这种情况。</translation>
    </message>
    <message>
        <source>That is longer than a broker&apos;s session, and the ISR is still whole.</source>
        <translation>这已超过 Broker 的会话时长，而 ISR 依然完整。</translation>
    </message>
    <message>
        <source>Nothing in Kafka would end this.</source>
        <translation>Kafka 自身没有任何机制能结束这种状况。</translation>
    </message>
    <message>
        <source>Writes stood still for {grey.write_stall}, with {dark.isr} of 3 replicas in sync and no election. An alert on leaders or under-replicated partitions would have stayed quiet.</source>
        <translation>写入停顿了 {grey.write_stall}，其间 3 个副本中有 {dark.isr} 个同步，也没有选举。针对 Leader 或副本不足分区的告警都不会触发。</translation>
    </message>
    <message>
        <source>The controller judges a broker by its heartbeats alone. This failure shows in the traffic, and best from where the clients are.</source>
        <translation>控制器只凭心跳判断 Broker。这种故障体现在流量上，从客户端所在的位置看得最清楚。</translation>
    </message>
    <message>
        <source>The silent leader</source>
        <translation>静默的 Leader</translation>
    </message>
    <message>
        <source>An election of seconds that a client with default timeouts feels for a minute, beside a tuned one.</source>
        <translation>选举只需几秒，默认超时的客户端却要承受一分钟；与调优过的客户端作对比。</translation>
    </message>
    <message>
        <source>The leader&apos;s network goes silent, and a new leader is elected within ten seconds. When does a librdkafka producer with default settings write again?</source>
        <translation>Leader 的网络陷入静默，新 Leader 在十秒内选出。默认配置的 librdkafka 生产者何时能恢复写入？</translation>
    </message>
    <message>
        <source>Right after the election.</source>
        <translation>选举后立即恢复。</translation>
    </message>
    <message>
        <source>After about a minute.</source>
        <translation>大约一分钟后。</translation>
    </message>
    <message>
        <source>Only once the old leader is back.</source>
        <translation>要等旧 Leader 回来。</translation>
    </message>
    <message>
        <source>Its packets vanish. Unlike a crash, that closes no connection.</source>
        <translation>它的数据包凭空消失。与崩溃不同，这不会关闭任何连接。</translation>
    </message>
    <message>
        <source>There is a new leader. The default client is still waiting for the old one&apos;s answer.</source>
        <translation>新 Leader 已经产生。默认配置的客户端还在等旧 Leader 的应答。</translation>
    </message>
    <message>
        <source>We want to ask the old leader what it believes, without letting it hear the news.</source>
        <translation>我们想问问旧 Leader 它自己怎么认为，又不让它得知消息。</translation>
    </message>
    <message>
        <source>Clients can reach it again. The cluster still cannot.</source>
        <translation>客户端又能访问它了，集群仍然不能。</translation>
    </message>
    <message>
        <source>Nobody has been able to tell it otherwise.</source>
        <translation>一直没有谁能告诉它实情。</translation>
    </message>
    <message>
        <source>The election took {silence.election_gap}. The tuned client stalled for {tuned.write_gap}, and the default one for {default.write_gap}, because only socket.timeout.ms makes it give up on a silent broker.</source>
        <translation>选举耗时 {silence.election_gap}。调优过的客户端感受到 {tuned.write_gap} 的中断，默认配置的则是 {default.write_gap}，因为只有 socket.timeout.ms 才能让它放弃静默的 Broker。</translation>
    </message>
    <message>
        <source>{asked.claimants} brokers believed that they led. With acks=all that does no harm, since the old one has no followers to confirm a write.</source>
        <translation>有 {asked.claimants} 个 Broker 自认为是 Leader。acks=all 时这并无危害，因为旧 Leader 没有 Follower 来确认写入。</translation>
    </message>
    <message>
        <source>One copy of the offsets</source>
        <translation>偏移量只有一个副本</translation>
    </message>
    <message>
        <source>With __consumer_offsets on one broker, one crash stops every group. Repair it, and crash again.</source>
        <translation>__consumer_offsets 只在一个 Broker 上时，一次崩溃就让所有消费组停止。修复后再崩溃一次。</translation>
    </message>
    <message>
        <source>The topic is on brokers 1 and 2. The only copy of __consumer_offsets is on broker 3, which crashes. What stops?</source>
        <translation>主题在 Broker 1 和 2 上。__consumer_offsets 的唯一副本在 Broker 3 上，而它崩溃了。什么会停止？</translation>
    </message>
    <message>
        <source>Nothing: the topic is whole.</source>
        <translation>都不会：主题完好。</translation>
    </message>
    <message>
        <source>Producers.</source>
        <translation>生产者。</translation>
    </message>
    <message>
        <source>Every consumer group.</source>
        <translation>所有消费组。</translation>
    </message>
    <message>
        <source>A cluster ends up like this if it began as one broker with Kafka&apos;s sample settings, and grew later.</source>
        <translation>如果集群起初是用 Kafka 示例配置的单个 Broker，后来才扩容，就会变成这样。</translation>
    </message>
    <message>
        <source>It coordinates every group, and nobody can take over.</source>
        <translation>它是所有消费组的协调器，没有谁能接替。</translation>
    </message>
    <message>
        <source>The consumers read on until their sessions end, and then cannot rejoin.</source>
        <translation>消费者继续读取，直到会话结束，之后就无法重新加入。</translation>
    </message>
    <message>
        <source>Records pile up unread.</source>
        <translation>记录不断积压，无人读取。</translation>
    </message>
    <message>
        <source>The repair is a reassignment. Changing the broker&apos;s setting would do nothing, and no offset is deleted.</source>
        <translation>修复靠的是重分配。修改 Broker 的配置不起作用；修复不会删除任何偏移量。</translation>
    </message>
    <message>
        <source>The same crash.</source>
        <translation>同样的崩溃。</translation>
    </message>
    <message>
        <source>Other brokers now coordinate the groups.</source>
        <translation>现在由其他 Broker 担任消费组的协调器。</translation>
    </message>
    <message>
        <source>With one copy, {stopped.acked} records were written in three seconds and {stopped.read} were read, from a topic that was perfectly healthy.</source>
        <translation>只有一个副本时，三秒内写入了 {stopped.acked} 条记录，读取了 {stopped.read} 条，而主题本身完全健康。</translation>
    </message>
    <message>
        <source>After the repair, {three-copies.coordinator_moves} groups got a new coordinator, and read {carried-on.read} records in the same time.</source>
        <translation>修复之后，{three-copies.coordinator_moves} 个消费组有了新的协调器，在同样的时间内读取了 {carried-on.read} 条记录。</translation>
    </message>
    <message>
        <source>The assignment race</source>
        <translation>分区分配竞态</translation>
    </message>
    <message>
        <source>Why a new consumer misses the record that was sent just after it began to listen.</source>
        <translation>为什么新消费者会漏掉它刚开始监听后发送的记录。</translation>
    </message>
    <message>
        <source>A test starts a consumer with auto.offset.reset=latest, and then sends a record. Which call makes sure that it arrives?</source>
        <translation>某个测试启动一个 auto.offset.reset=latest 的消费者，然后发送一条记录。哪个调用能确保收到它？</translation>
    </message>
    <message>
        <source>subscribe.</source>
        <translation>subscribe。</translation>
    </message>
    <message>
        <source>assign.</source>
        <translation>assign。</translation>
    </message>
    <message>
        <source>Neither.</source>
        <translation>都不能。</translation>
    </message>
    <message>
        <source>The call returns at once. Joining the group and looking up the end of the log come later.</source>
        <translation>调用立即返回。加入消费组和查询日志末尾都在之后才发生。</translation>
    </message>
    <message>
        <source>There is no group to join, but the end of the log is still looked up later.</source>
        <translation>不必加入消费组，但日志末尾仍是之后才查询的。</translation>
    </message>
    <message>
        <source>The start of the log does not move.</source>
        <translation>日志的开头不会移动。</translation>
    </message>
    <message>
        <source>Start from the earliest offset, or wait until the consumer knows its offset. Having the assignment is not yet that.</source>
        <translation>请从最早的偏移量开始，或等到消费者确定了偏移量。拿到分区分配还不等于确定了偏移量。</translation>
    </message>
    <message>
        <source>With latest, a record sent right after the call was missed {subscribe-latest.sent_after} times of {subscribe-latest.trials} with subscribe, and {assign-latest.sent_after} with assign. The consumers were ready after {subscribe-latest.ready} and {assign-latest.ready}.</source>
        <translation>使用 latest 时，对于调用后立即发送的记录，subscribe 在 {subscribe-latest.trials} 次中漏收 {subscribe-latest.sent_after} 次，assign 漏收 {assign-latest.sent_after} 次。两种消费者分别在 {subscribe-latest.ready} 和 {assign-latest.ready} 后就绪。</translation>
    </message>
    <message>
        <source>Waiting for the assignment still missed {subscribe-latest.sent_assigned} and {assign-latest.sent_assigned}. &quot;Latest&quot; means the end of the log when the consumer gets round to asking.</source>
        <translation>即使等到分区分配完成，仍分别漏收 {subscribe-latest.sent_assigned} 次和 {assign-latest.sent_assigned} 次。“latest”指的是消费者真正去查询那一刻的日志末尾。</translation>
    </message>
    <message>
        <source>A zone goes dark</source>
        <translation>可用区整体宕机</translation>
    </message>
    <message>
        <source>A broker and a controller fall together, with their zone.</source>
        <translation>一个 Broker 和一个控制器随所在可用区一起宕机。</translation>
    </message>
    <message>
        <source>Replicas and controllers are spread over three zones. One zone is lost. What happens to writes?</source>
        <translation>副本和控制器分布在三个可用区，其中一个可用区宕机。写入会怎样？</translation>
    </message>
    <message>
        <source>A third of the partitions stay offline.</source>
        <translation>三分之一的分区持续离线。</translation>
    </message>
    <message>
        <source>All pause, and all go on.</source>
        <translation>全部停顿，然后全部继续。</translation>
    </message>
    <message>
        <source>Each partition and the quorum have one member there.</source>
        <translation>每个分区和仲裁都有一个成员在那里。</translation>
    </message>
    <message>
        <source>Two controllers of three are a majority.</source>
        <translation>三个控制器中的两个构成多数。</translation>
    </message>
    <message>
        <source>There is no replica left to spare.</source>
        <translation>已经没有冗余副本了。</translation>
    </message>
    <message>
        <source>Writes paused for {outage.write_stall} on every partition, since each had its leader or a follower in that zone. Then they went on with {two-zones.isr} replicas in sync.</source>
        <translation>每个分区都有 Leader 或 Follower 在该可用区，因此所有分区的写入都停顿了 {outage.write_stall}。随后写入继续，有 {two-zones.isr} 个同步副本。</translation>
    </message>
    <message>
        <source>With two zones, one of them would hold two replicas of three, and its loss would stop the writes.</source>
        <translation>如果只有两个可用区，其中一个就会持有三个副本中的两个，失去它，写入就会停止。</translation>
    </message>
    <message>
        <source>The worst case</source>
        <translation>最坏情况</translation>
    </message>
    <message>
        <source>One node is controller, leader and coordinator, and dies.</source>
        <translation>一个节点身兼控制器、Leader 和协调器，然后宕机。</translation>
    </message>
    <message>
        <source>The node that dies is controller, leader and coordinator. Which role is filled first?</source>
        <translation>宕机的节点身兼控制器、Leader 和协调器。哪个角色最先有人接任？</translation>
    </message>
    <message>
        <source>The leader.</source>
        <translation>Leader。</translation>
    </message>
    <message>
        <source>The controller.</source>
        <translation>控制器。</translation>
    </message>
    <message>
        <source>The coordinator.</source>
        <translation>协调器。</translation>
    </message>
    <message>
        <source>Sooner or later this happens by chance.</source>
        <translation>这种巧合迟早会出现。</translation>
    </message>
    <message>
        <source>The node that would notice a dead leader is the one that died.</source>
        <translation>本该发现 Leader 宕机的节点，正是宕机的那个。</translation>
    </message>
    <message>
        <source>The quorum is lost</source>
        <translation>失去仲裁</translation>
    </message>
    <message>
        <source>Two of three combined nodes die. Writes time out instead of being refused.</source>
        <translation>三个混合节点宕机两个。写入不是被拒绝，而是超时。</translation>
    </message>
    <message>
        <source>Each node is broker and controller. Both followers are killed, and the leader lives. What does the ISR show?</source>
        <translation>每个节点都兼任 Broker 和控制器。两个 Follower 都被强杀，Leader 存活。ISR 会显示什么？</translation>
    </message>
    <message>
        <source>The leader alone.</source>
        <translation>只有 Leader。</translation>
    </message>
    <message>
        <source>All three replicas.</source>
        <translation>全部三个副本。</translation>
    </message>
    <message>
        <source>They take two of the three controllers with them.</source>
        <translation>三个控制器中的两个也随之宕机。</translation>
    </message>
    <message>
        <source>Only the controller can shrink an ISR, and one voter of three is no majority.</source>
        <translation>只有控制器才能收缩 ISR，而三个投票者中的一个不构成多数。</translation>
    </message>
    <message>
        <source>The cluster can decide nothing until a second voter is back.</source>
        <translation>在第二个投票者回来之前，集群无法作出任何决定。</translation>
    </message>
    <message>
        <source>The ISR went on showing {frozen.isr} replicas, two of them dead. So the leader took the writes and waited for its followers. {frozen.unknown} timed out, and {frozen.rejected} were refused.</source>
        <translation>ISR 一直显示 {frozen.isr} 个副本，其中两个已宕机。于是 Leader 接收写入，并等待它的 Follower。{frozen.unknown} 次写入超时，{frozen.rejected} 次被拒绝。</translation>
    </message>
    <message>
        <source>A timeout is not a refusal. {strict.unknown_stored} of the writes that timed out are in the log all the same.</source>
        <translation>超时不等于拒绝。超时的写入中，仍有 {strict.unknown_stored} 条在日志里。</translation>
    </message>
    <message>
        <source>The role matrix</source>
        <translation>角色矩阵</translation>
    </message>
    <message>
        <source>Every mix of controller, leader and coordinator on one lost node, and then two lost nodes.</source>
        <translation>宕机节点上控制器、Leader 和协调器的每一种组合，再加上两个节点宕机的情形。</translation>
    </message>
    <message>
        <source>A node that holds some of the three roles dies. Which roles change hands?</source>
        <translation>一个担任三种角色中若干种的节点宕机了。哪些角色会易主？</translation>
    </message>
    <message>
        <source>Just those that it held.</source>
        <translation>只有它担任的那些。</translation>
    </message>
    <message>
        <source>The leader always; the others sometimes.</source>
        <translation>Leader 总会；其他的有时会。</translation>
    </message>
    <message>
        <source>One voter of three can elect nobody.</source>
        <translation>三个投票者只剩一个，谁也选不出来。</translation>
    </message>
    <message>
        <source>Every role stays with a dead node.</source>
        <translation>每个角色都留在已宕机的节点上。</translation>
    </message>
    <message>
        <source>Each role moved just when its holder died. Even a node with none of them stalled the writes for {follower-only.write_stall}, as it was in the ISR. The leader cost {leader.write_stall}, and all three roles {all-three.write_stall}.</source>
        <translation>每个角色都只在其担任者宕机时才转移。即使是不担任任何角色的节点，也因身在 ISR 中而使写入停顿了 {follower-only.write_stall}。Leader 宕机的代价是 {leader.write_stall}，身兼三种角色则是 {all-three.write_stall}。</translation>
    </message>
    <message>
        <source>With two nodes lost, nothing moved, and {two-lost.acked} writes were acknowledged until they were back.</source>
        <translation>两个节点宕机时，没有角色转移；在它们回来之前，有 {two-lost.acked} 次写入得到确认。</translation>
    </message>
    <message>
        <source>The write boundary</source>
        <translation>写入的边界</translation>
    </message>
    <message>
        <source>Where writes stop, what the caller is told, and how it gets all 240 settlements stored afterwards.</source>
        <translation>写入在何处停止，调用方得到什么答复，以及事后如何把 240 笔结算全部存入。</translation>
    </message>
    <message>
        <source>Min ISR is 2, and both followers are stopped. What is an idempotent producer with acks=all told?</source>
        <translation>最小 ISR 为 2，两个 Follower 都已停止。acks=all 的幂等生产者会得到什么答复？</translation>
    </message>
    <message>
        <source>That the write succeeded.</source>
        <translation>写入成功。</translation>
    </message>
    <message>
        <source>That there are not enough replicas.</source>
        <translation>副本不足。</translation>
    </message>
    <message>
        <source>Only that its time ran out.</source>
        <translation>只知道超时了。</translation>
    </message>
    <message>
        <source>Every id and the final balances are already in the run file.</source>
        <translation>所有 ID 和最终余额都已写入运行文件。</translation>
    </message>
    <message>
        <source>The producer retries until its time is up, and the caller keeps each request.</source>
        <translation>生产者一直重试到超时，调用方则留存每个请求。</translation>
    </message>
    <message>
        <source>With retries=0, the broker&apos;s answer comes through.</source>
        <translation>retries=0 时，Broker 的答复会直接传回来。</translation>
    </message>
    <message>
        <source>A failed send never counts as accepted.</source>
        <translation>发送失败绝不算作已接受。</translation>
    </message>
    <message>
        <source>Each request has the same business id as before.</source>
        <translation>每个请求的业务 ID 都与之前相同。</translation>
    </message>
    <message>
        <source>Writes stop as soon as a broker is down.</source>
        <translation>只要有一个 Broker 宕机，写入就会停止。</translation>
    </message>
    <message>
        <source>The producer&apos;s error tells why a write failed.</source>
        <translation>生产者的错误能说明写入失败的原因。</translation>
    </message>
    <message>
        <source>Treat a timeout as unknown, and alert on partitions below min ISR.</source>
        <translation>把超时视为结果未知，并对低于最小 ISR 的分区设置告警。</translation>
    </message>
    <message>
        <source>Once the brokers are back, the books are right.</source>
        <translation>Broker 一恢复，账就是对的。</translation>
    </message>
    <message>
        <source>Keep each request until it is acknowledged, retry it with the same id, and reconcile after an outage.</source>
        <translation>留存每个请求直到它得到确认，用相同的 ID 重试，并在故障后对账。</translation>
    </message>
    <message>
        <source>With two brokers down, {two-down.unknown} sends timed out. A timeout does not say whether the record was stored, so the caller kept them. The producer with retries=0 was told NOT_ENOUGH_REPLICAS {reason.errors.NOT_ENOUGH_REPLICAS} times.</source>
        <translation>两个 Broker 宕机时，{two-down.unknown} 次发送超时。超时并不能说明记录是否已存储，所以调用方留存了它们。retries=0 的生产者收到了 {reason.errors.NOT_ENOUGH_REPLICAS} 次 NOT_ENOUGH_REPLICAS。</translation>
    </message>
    <message>
        <source>When the brokers were back, {before-retry.missing} settlements were still missing. After the retry the log had {final.stored} of {final.events}, with {final.duplicated} duplicates.</source>
        <translation>Broker 恢复后，仍缺失 {before-retry.missing} 笔结算。重试之后，{final.events} 笔中有 {final.stored} 笔在日志中，重复 {final.duplicated} 笔。</translation>
    </message>
    <message>
        <source>The lost acknowledgement</source>
        <translation>丢失的确认</translation>
    </message>
    <message>
        <source>A batch that is sent again is stored twice, unless the producer is idempotent. After a restart, even that does not help.</source>
        <translation>除非生产者是幂等的，否则重发的批次会被存两次。而重启之后，幂等也无济于事。</translation>
    </message>
    <message>
        <source>An application with an idempotent producer restarts, and sends a settlement that it was not sure of. What catches the duplicate?</source>
        <translation>使用幂等生产者的应用重启后，发送了一笔它不确定是否已写入的结算。谁能发现这笔重复？</translation>
    </message>
    <message>
        <source>The broker.</source>
        <translation>Broker。</translation>
    </message>
    <message>
        <source>The producer.</source>
        <translation>生产者。</translation>
    </message>
    <message>
        <source>Only a consumer that knows the settlement&apos;s id.</source>
        <translation>只有认得该结算 ID 的消费者。</translation>
    </message>
    <message>
        <source>The leader stores what it gets, but its answers are thrown away.</source>
        <translation>Leader 照常存储收到的记录，但它的应答被丢弃了。</translation>
    </message>
    <message>
        <source>Both producers give up on their connections.</source>
        <translation>两个生产者都放弃了各自的连接。</translation>
    </message>
    <message>
        <source>They connect again and repeat what was not acknowledged.</source>
        <translation>它们重新连接，并重发未得到确认的记录。</translation>
    </message>
    <message>
        <source>The broker knows each batch by its producer&apos;s id and a sequence number.</source>
        <translation>Broker 凭生产者 ID 和序列号识别每个批次。</translation>
    </message>
    <message>
        <source>As an application would that died before it had noted the receipts. Its new producer has a new id.</source>
        <translation>应用若在记下回执之前崩溃，就会这样做。它的新生产者有新的 ID。</translation>
    </message>
    <message>
        <source>One acknowledgement means one record.</source>
        <translation>一次确认就对应一条记录。</translation>
    </message>
    <message>
        <source>Turn idempotence on in every producer.</source>
        <translation>为每个生产者开启幂等。</translation>
    </message>
    <message>
        <source>An idempotent producer rules out duplicates.</source>
        <translation>幂等生产者能杜绝重复。</translation>
    </message>
    <message>
        <source>Give each event a business id, and have consumers apply each id once.</source>
        <translation>给每个事件一个业务 ID，并让消费者对每个 ID 只应用一次。</translation>
    </message>
    <message>
        <source>Both producers sent records again, {plain-receipts.resent} and {idempotent-receipts.resent}. The plain one left {plain-log.duplicated} duplicate settlements, and the idempotent one {idempotent-log.duplicated}.</source>
        <translation>两个生产者都重发了记录，分别为 {plain-receipts.resent} 条和 {idempotent-receipts.resent} 条。普通生产者留下 {plain-log.duplicated} 笔重复结算，幂等生产者留下 {idempotent-log.duplicated} 笔。</translation>
    </message>
    <message>
        <source>The restarted producer left {after-restart.duplicated}, for Kafka took it for another. Applied blindly, they make {after-restart.wrong_without_ids} balances wrong; applied once for each business id, {after-restart.wrong}.</source>
        <translation>重启后的生产者留下 {after-restart.duplicated} 笔，因为 Kafka 把它当成了另一个生产者。不加分辨地应用，会使 {after-restart.wrong_without_ids} 个余额出错；每个业务 ID 只应用一次，则是 {after-restart.wrong} 个。</translation>
    </message>
    <message>
        <source>The expired replay</source>
        <translation>过期的重放</translation>
    </message>
    <message>
        <source>A consumer was paused for longer than the retention. No reset brings the records back; a snapshot may.</source>
        <translation>消费者暂停的时间超过了保留期。任何重置都找不回记录；快照或许可以。</translation>
    </message>
    <message>
        <source>Retention has removed records that a paused consumer had not read. What happens when it starts again?</source>
        <translation>保留策略删除了已暂停的消费者尚未读取的记录。它再次启动时会怎样？</translation>
    </message>
    <message>
        <source>It stops with an error.</source>
        <translation>报错并停止。</translation>
    </message>
    <message>
        <source>It gets them after a reset to offset 0.</source>
        <translation>重置到偏移量 0 后就能读到。</translation>
    </message>
    <message>
        <source>It goes on without them.</source>
        <translation>略过这些记录继续消费。</translation>
    </message>
    <message>
        <source>Then it is paused.</source>
        <translation>然后将它暂停。</translation>
    </message>
    <message>
        <source>A second group keeps reading.</source>
        <translation>第二个消费组继续读取。</translation>
    </message>
    <message>
        <source>Three seconds stand in for a week. Afterwards the topic gets its own retention back.</source>
        <translation>用三秒代表一周。之后主题会恢复原来的保留期。</translation>
    </message>
    <message>
        <source>It reaches 20 records into what is left of the log.</source>
        <translation>它与剩余的日志重叠 20 条记录。</translation>
    </message>
    <message>
        <source>Its offset is no longer in the log, so auto.offset.reset=earliest applies.</source>
        <translation>它的偏移量已不在日志中，因此 auto.offset.reset=earliest 生效。</translation>
    </message>
    <message>
        <source>The snapshot holds the ids that it has applied.</source>
        <translation>快照中保存着已应用过的 ID。</translation>
    </message>
    <message>
        <source>A consumer that has caught up has read everything.</source>
        <translation>已追平的消费者一定读到了所有记录。</translation>
    </message>
    <message>
        <source>Alert before a group&apos;s offset falls behind the start of the log.</source>
        <translation>在消费组的偏移量落到日志起点之前就告警。</translation>
    </message>
    <message>
        <source>We can always replay from offset 0.</source>
        <translation>我们总能从偏移量 0 重放。</translation>
    </message>
    <message>
        <source>Any snapshot will do.</source>
        <translation>随便哪个快照都行。</translation>
    </message>
    <message>
        <source>Take snapshots more often than the retention period, with their offsets, and check those against the log before a restore.</source>
        <translation>快照间隔要短于保留期，连同偏移量一起保存，并在还原前对照日志检查这些偏移量。</translation>
    </message>
    <message>
        <source>The paused group went on without {resumed.gone} settlements, and had {resumed.wrong} balances wrong. After a reset to offset 0, its first record was still the one at offset {after-reset.first_offset}.</source>
        <translation>暂停过的消费组漏掉 {resumed.gone} 笔结算继续消费，有 {resumed.wrong} 个余额出错。重置到偏移量 0 之后，它读到的第一条记录仍在偏移量 {after-reset.first_offset}。</translation>
    </message>
    <message>
        <source>The older snapshot left a hole of {too-old.gone} records. The newer one overlapped the log by {restored.repeated}, of which {restored.twice} were applied twice, and had {restored.wrong} balances wrong.</source>
        <translation>较旧的快照留下了 {too-old.gone} 条记录的缺口。较新的快照与日志重叠 {restored.repeated} 条，其中 {restored.twice} 条被应用两次，有 {restored.wrong} 个余额出错。</translation>
    </message>
    <message>
        <source>The tombstone and the rebuild</source>
        <translation>墓碑与重建</translation>
    </message>
    <message>
        <source>A view that is built from a compacted topic forgets a deleted customer only if the build is quick enough.</source>
        <translation>从压实主题构建的视图，只有构建得足够快，才会忘掉已删除的客户。</translation>
    </message>
    <message>
        <source>A build has read a customer&apos;s values, and then takes longer than delete.retention.ms to reach the deletion. What does the view hold?</source>
        <translation>构建已读到某客户的值，之后用了超过 delete.retention.ms 的时间才读到删除所在的位置。视图里会有什么？</translation>
    </message>
    <message>
        <source>Nothing of that customer.</source>
        <translation>没有该客户的任何数据。</translation>
    </message>
    <message>
        <source>The customer&apos;s last value, for good.</source>
        <translation>该客户的最后一个值，永久残留。</translation>
    </message>
    <message>
        <source>Nothing. The build fails.</source>
        <translation>什么都没有，构建会失败。</translation>
    </message>
    <message>
        <source>One customer has two values and then a tombstone.</source>
        <translation>某个客户先有两个值，然后是一个墓碑。</translation>
    </message>
    <message>
        <source>It reads the customer&apos;s values, waits until the cleaner is seen to have removed them, and reads on.</source>
        <translation>它先读取该客户的值，等看到清理线程已将其删除，再继续读。</translation>
    </message>
    <message>
        <source>This one waits until the tombstone has gone too, which takes delete.retention.ms.</source>
        <translation>这次一直等到墓碑也消失，这需要 delete.retention.ms 那么久。</translation>
    </message>
    <message>
        <source>A build that begins now meets neither the values nor the tombstone.</source>
        <translation>现在才开始的构建，既读不到那些值，也读不到墓碑。</translation>
    </message>
    <message>
        <source>Reading a compacted topic from its start always gives the current state.</source>
        <translation>从头读取压实主题，总能得到当前状态。</translation>
    </message>
    <message>
        <source>Set delete.retention.ms above the slowest rebuild, and throw away a build that took longer.</source>
        <translation>将 delete.retention.ms 设得比最慢的重建还长，并丢弃耗时超过它的构建。</translation>
    </message>
    <message>
        <source>The quick build took {quick.build_time}, against a delete.retention.ms of {quick.tombstone_time}. The cleaner removed {quick.cleaned} records meanwhile, but the build still met the tombstone, and had {quick.ghosts} deleted customers left.</source>
        <translation>快速构建耗时 {quick.build_time}，而 delete.retention.ms 为 {quick.tombstone_time}。其间清理线程删除了 {quick.cleaned} 条记录，但构建仍读到了墓碑，残留 {quick.ghosts} 个已删除的客户。</translation>
    </message>
    <message>
        <source>The slow one took {slow.build_time}, read {slow.tombstones} tombstones, and kept {slow.ghosts}. No later record will tell it of that deletion.</source>
        <translation>慢速构建耗时 {slow.build_time}，读到 {slow.tombstones} 个墓碑，残留 {slow.ghosts} 个已删除的客户。之后不会再有记录告诉它这次删除。</translation>
    </message>
    <message>
        <source>Rekey and reset</source>
        <translation>换 Key 与重置</translation>
    </message>
    <message>
        <source>One tenant overloads one partition. Move to a better key, prove the copy, and replay a narrow range safely.</source>
        <translation>一个租户压垮了一个分区。换用更好的 Key，验证复制结果，再安全地重放一小段。</translation>
    </message>
    <message>
        <source>One tenant owns 80% of the writes, and the key is the tenant. How long do three consumers take to catch up?</source>
        <translation>一个租户占了 80% 的写入，而 Key 就是租户。三个消费者追平需要多久？</translation>
    </message>
    <message>
        <source>A third of what one takes.</source>
        <translation>单个消费者耗时的三分之一。</translation>
    </message>
    <message>
        <source>Nearly as long as one takes.</source>
        <translation>与单个消费者差不多。</translation>
    </message>
    <message>
        <source>As long as the average partition takes.</source>
        <translation>等于分区的平均耗时。</translation>
    </message>
    <message>
        <source>Each partition is read by one member only.</source>
        <translation>每个分区只由一个成员读取。</translation>
    </message>
    <message>
        <source>Order matters within an invoice, so the invoice is the smallest key that keeps it.</source>
        <translation>同一张账单内的顺序很重要，所以账单是能保持顺序的最细粒度的 Key。</translation>
    </message>
    <message>
        <source>If one invoice differs, a cutover is not safe, and the run fails.</source>
        <translation>只要有一张账单不一致，切换就不安全，运行即不通过。</translation>
    </message>
    <message>
        <source>This is the cutover. The members stay.</source>
        <translation>这就是切换。成员保持在线。</translation>
    </message>
    <message>
        <source>Say that a bug has mishandled the last 20 settlements of one partition.</source>
        <translation>假设某个 bug 错误处理了一个分区的最后 20 笔结算。</translation>
    </message>
    <message>
        <source>The members are still there.</source>
        <translation>成员仍然在线。</translation>
    </message>
    <message>
        <source>The old offsets go into the run file, so they can be put back.</source>
        <translation>原偏移量会写入运行文件，以便还原。</translation>
    </message>
    <message>
        <source>One member first, so that a mistake stays small.</source>
        <translation>先启动一个成员，即使出错，影响也小。</translation>
    </message>
    <message>
        <source>The average shows how busy the partitions are.</source>
        <translation>平均值能反映各分区的繁忙程度。</translation>
    </message>
    <message>
        <source>Watch the busiest partition, and key by the smallest thing whose order matters.</source>
        <translation>关注最忙的分区，并以需要保序的最小单位作为 Key。</translation>
    </message>
    <message>
        <source>A consumer meets each settlement once.</source>
        <translation>每笔结算，消费者只会读到一次。</translation>
    </message>
    <message>
        <source>Before a reset, stop the group, record its offsets, and make sure that it can take a replay.</source>
        <translation>重置之前，先停止消费组、记下它的偏移量，并确保它能承受重放。</translation>
    </message>
    <message>
        <source>Keyed by tenant, the average partition took {skewed.average_time}, but one had {skewed.hottest_share} of the writes and took {skewed.hottest_time}. Keyed by invoice, the busiest had {spread.hottest_share} and took {spread.hottest_time}.</source>
        <translation>以租户为 Key 时，分区平均耗时 {skewed.average_time}，但其中一个分区占了 {skewed.hottest_share} 的写入，耗时 {skewed.hottest_time}。以账单为 Key 时，最忙的分区占 {spread.hottest_share}，耗时 {spread.hottest_time}。</translation>
    </message>
    <message>
        <source>Of {cutover.subjects} invoices, {cutover.mismatched} differed before the cutover. The reset made one member read {cohort.read} settlements again, and by their ids it applied {cohort.twice} of them twice.</source>
        <translation>切换之前，{cutover.subjects} 张账单中有 {cutover.mismatched} 张不一致。重置使一个成员重读了 {cohort.read} 笔结算；凭 ID 识别后，其中 {cohort.twice} 笔被应用了两次。</translation>
    </message>
    <message>
        <source>The sample shop on trial</source>
        <translation>测试示例商店</translation>
    </message>
    <message>
        <source>Seven faults against a small Java application that is written as it should be.</source>
        <translation>对一个写法正确的小型 Java 应用施加七种故障。</translation>
    </message>
    <message>
        <source>Answering too early</source>
        <translation>过早应答</translation>
    </message>
    <message>
        <source>A shop that says yes at once, beside one that waits for Kafka.</source>
        <translation>一家立即答应的商店，与一家等待 Kafka 的商店对比。</translation>
    </message>
    <message>
        <source>Kafka refuses writes for longer than the shops&apos; producers wait. What do the customers of the shop that answers at once get?</source>
        <translation>Kafka 拒绝写入的时间超过了商店生产者的等待时间。立即应答的那家商店的顾客会得到什么？</translation>
    </message>
    <message>
        <source>An error.</source>
        <translation>一个错误。</translation>
    </message>
    <message>
        <source>A yes, and no goods.</source>
        <translation>得到答应，却没有货。</translation>
    </message>
    <message>
        <source>The shop that answers at once accepted {buggy.lost} orders that Kafka never stored. The other waits for the acknowledgement, so its customers saw {fixed.unknown} errors and could try again.</source>
        <translation>立即应答的商店接受了 {buggy.lost} 个 Kafka 从未存下的订单。另一家等待确认，其顾客看到 {fixed.unknown} 次错误，可以重试。</translation>
    </message>
    <message>
        <source>Committing before the write</source>
        <translation>在写入之前就提交</translation>
    </message>
    <message>
        <source>A consumer that commits its offsets first is killed, beside one that uses transactions.</source>
        <translation>杀死一个先提交位移的消费者，与使用事务的消费者对比。</translation>
    </message>
    <message>
        <source>The shop has committed its offsets, and is killed before it writes the invoices. What does it do with those orders after its restart?</source>
        <translation>商店已提交位移，却在写入发票之前被杀死。重启后它会如何处理这些订单？</translation>
    </message>
    <message>
        <source>It bills them.</source>
        <translation>为它们开票。</translation>
    </message>
    <message>
        <source>It never sees them again.</source>
        <translation>再也看不到它们。</translation>
    </message>
    <message>
        <source>The shop that commits first never billed {buggy.lost} orders. It had told Kafka that they were done, and died before writing them. The other commits its offsets and its invoices in one transaction.</source>
        <translation>先提交的商店有 {buggy.lost} 个订单从未开票。它已告诉 Kafka 这些订单处理完毕，却在写入之前死去。另一家在同一个事务中提交位移和发票。</translation>
    </message>
    <message>
        <source>Retrying without idempotence</source>
        <translation>没有幂等性的重试</translation>
    </message>
    <message>
        <source>Acknowledgements are lost on their way to two shops, and both send again.</source>
        <translation>发往两家商店的确认在途中丢失，两家都重新发送。</translation>
    </message>
    <message>
        <source>The broker stores an invoice, and its answer is lost. What does a producer without idempotence leave in the log?</source>
        <translation>Broker 存下了一张发票，但应答丢失。没有幂等性的生产者会在日志中留下什么？</translation>
    </message>
    <message>
        <source>One invoice.</source>
        <translation>一张发票。</translation>
    </message>
    <message>
        <source>Two invoices.</source>
        <translation>两张发票。</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>没有。</translation>
    </message>
    <message>
        <source>The shop without idempotence wrote {buggy.duplicated} invoices twice. The other sent again too, but the broker knew its sequence numbers and stored nothing new.</source>
        <translation>没有幂等性的商店把 {buggy.duplicated} 张发票写了两次。另一家也重发了，但 broker 认得其序列号，没有再次存储。</translation>
    </message>
    <message>
        <source>A consumer thread that dies</source>
        <translation>死掉的消费者线程</translation>
    </message>
    <message>
        <source>Kafka refuses writes for a while. One shop never bills again, though its process runs on.</source>
        <translation>Kafka 在一段时间内拒绝写入。一家商店的进程仍在运行，却再也不开票了。</translation>
    </message>
    <message>
        <source>An exception ends the billing thread. What becomes of the orders that come after that?</source>
        <translation>一个异常终止了计费线程。之后到来的订单会怎样？</translation>
    </message>
    <message>
        <source>They are lost.</source>
        <translation>它们会丢失。</translation>
    </message>
    <message>
        <source>They wait in Kafka.</source>
        <translation>它们在 Kafka 中等待。</translation>
    </message>
    <message>
        <source>An exception ended one shop&apos;s billing thread, and it stood still for {buggy.stall}, until it was restarted. Its orders were not lost, since they waited in Kafka. The other caught the exception, and went on after {fixed.stall}.</source>
        <translation>异常终止了一家商店的计费线程，它停顿了 {buggy.stall}，直到被重启。其订单在 Kafka 中等待，因此没有丢失。另一家捕获了异常，在 {fixed.stall} 后继续工作。</translation>
    </message>
    <message>
        <source>Java or librdkafka</source>
        <translation>Java 还是 librdkafka</translation>
    </message>
    <message>
        <source>Two client libraries with their own defaults meet the same silent leader.</source>
        <translation>两个使用各自默认值的客户端库遇到同一个无响应的 leader。</translation>
    </message>
    <message>
        <source>The leader goes silent. Which client, with its default settings, writes again first?</source>
        <translation>Leader 不再响应。使用默认设置时，哪个客户端先恢复写入？</translation>
    </message>
    <message>
        <source>The Java client.</source>
        <translation>Java 客户端。</translation>
    </message>
    <message>
        <source>librdkafka.</source>
        <translation>librdkafka。</translation>
    </message>
    <message>
        <source>Both at once.</source>
        <translation>两者同时。</translation>
    </message>
    <message>
        <source>The Java client waited {java.write_gap} for the silent broker, as request.timeout.ms says. librdkafka waited {librdkafka.write_gap}, as socket.timeout.ms says. With short timeouts it took {tuned.write_gap}.</source>
        <translation>Java 客户端按 request.timeout.ms 等待了无响应的 broker {java.write_gap}。librdkafka 按 socket.timeout.ms 等待了 {librdkafka.write_gap}。使用短超时则只需 {tuned.write_gap}。</translation>
    </message>
    <message>
        <source>Kill the transaction coordinator</source>
        <translation>杀死事务协调器</translation>
    </message>
    <message>
        <source>Transactions stay whole through the loss of their coordinator, and aborted ones stay unseen.</source>
        <translation>即使失去协调器，事务仍保持完整，已中止的事务也不可见。</translation>
    </message>
    <message>
        <source>The transaction coordinator dies in the middle of a transaction. What can a reader with read_committed see of it?</source>
        <translation>事务协调器在事务进行到一半时死去。使用 read_committed 的读者能看到该事务的什么？</translation>
    </message>
    <message>
        <source>A part.</source>
        <translation>一部分。</translation>
    </message>
    <message>
        <source>All or nothing.</source>
        <translation>要么全部，要么没有。</translation>
    </message>
    <message>
        <source>{payments.committed} transactions were committed and {payments.aborted} aborted. Commits stopped for {payments.write_gap}, and none can be read in part.</source>
        <translation>{payments.committed} 个事务已提交，{payments.aborted} 个已中止。提交停止了 {payments.write_gap}，没有任何事务只能读到一部分。</translation>
    </message>
    <message>
        <source>The reader with read_committed got {committed.read} records. The other got {uncommitted.read}, because it sees aborted ones too.</source>
        <translation>使用 read_committed 的读者得到 {committed.read} 条记录。另一个得到 {uncommitted.read} 条，因为它也能看到已中止的记录。</translation>
    </message>
    <message>
        <source>Two ways to rebalance</source>
        <translation>两种再平衡方式</translation>
    </message>
    <message>
        <source>A member joins a group under the classic protocol, and one under the consumer protocol of Kafka 4.</source>
        <translation>一个成员按经典协议加入消费者组，另一个按 Kafka 4 的 consumer 协议加入。</translation>
    </message>
    <message>
        <source>A third member joins. Under which protocol do the partitions that stay where they are go on being read?</source>
        <translation>第三个成员加入。在哪种协议下，不迁移的分区会继续被读取？</translation>
    </message>
    <message>
        <source>The classic protocol.</source>
        <translation>经典协议。</translation>
    </message>
    <message>
        <source>The consumer protocol.</source>
        <translation>consumer 协议。</translation>
    </message>
    <message>
        <source>Under the classic protocol every member gives up all its partitions. Under the other, only those that move.</source>
        <translation>在经典协议下，每个成员都交出全部分区。在另一种协议下，只交出要迁移的分区。</translation>
    </message>
    <message>
        <source>The classic group paused for up to {classic.rebalance_pause}, on all its partitions. The other paused for up to {incremental.rebalance_pause}, and only on those that moved. The table of rebalances has each.</source>
        <translation>经典协议的组在全部分区上最长暂停 {classic.rebalance_pause}。另一个组最长暂停 {incremental.rebalance_pause}，且只涉及迁移的分区。再平衡表列出了每一次。</translation>
    </message>
    <message>
        <source>Leaders are spread over the brokers, so that the brokers share the work.</source>
        <translation>Leader 分散在各个 Broker 上，让它们分担工作。</translation>
    </message>
    <message>
        <source>One replica of each partition is its leader. Producers write to the leader alone.</source>
        <translation>每个分区有一个副本是 Leader。生产者只写 Leader。</translation>
    </message>
    <message>
        <source>They fetch from it, much as consumers do.</source>
        <translation>它们从 Leader 拉取，和消费者很像。</translation>
    </message>
    <message>
        <source>The other replicas are followers. They copy the leader&apos;s log.</source>
        <translation>其余副本是 Follower。它们复制 Leader 的日志。</translation>
    </message>
    <message>
        <source>Each record gets the next offset, which is the same in all three copies.</source>
        <translation>每条记录得到下一个偏移量，它在三份副本中都相同。</translation>
    </message>
    <message>
        <source>Watch the logs grow.</source>
        <translation>观察日志的增长。</translation>
    </message>
    <message>
        <source>A write with acks=all is acknowledged once all of them have it.</source>
        <translation>acks=all 的写入在它们全都收到后才被确认。</translation>
    </message>
    <message>
        <source>Consumers read from the leader, and no further than that.</source>
        <translation>消费者从 Leader 读取，且不会超过这个位置。</translation>
    </message>
    <message>
        <source>The high watermark is how far every replica in the ISR has come.</source>
        <translation>高水位是 ISR 中每个副本都已到达的位置。</translation>
    </message>
    <message>
        <source>It knows the group&apos;s members, and stores the offsets that they commit. It need not lead what they read.</source>
        <translation>它知道组里有哪些成员，并保存它们提交的偏移量。它不必是所读分区的 Leader。</translation>
    </message>
    <message>
        <source>One broker is the coordinator of the consumer&apos;s group.</source>
        <translation>有一个 Broker 是该消费者组的协调器。</translation>
    </message>
    <message>
        <source>Brokers send heartbeats. When those of a leader stay away, the controller picks a new one from the ISR.</source>
        <translation>Broker 发送心跳。Leader 的心跳中断时，控制器从 ISR 中选出新的 Leader。</translation>
    </message>
    <message>
        <source>The controller decides who leads. No record passes through it.</source>
        <translation>控制器决定谁当 Leader。记录不经过它。</translation>
    </message>
    <message>
        <source>A standby takes over if there is one, or under ZooKeeper another broker. The leaders carry on either way.</source>
        <translation>如果有备用控制器，它会接管；在 ZooKeeper 下则由另一个 Broker 接管。无论如何，Leader 都照常工作。</translation>
    </message>
    <message>
        <source>From Kafka 4.1, an eligible leader replica can be elected too. That is one that left the ISR while it fell below min ISR, which this follower did not.</source>
        <translation>从 Kafka 4.1 起，ELR 副本也能当选。那是在 ISR 降到最小 ISR 以下时才离开的副本，而这个 Follower 不是。</translation>
    </message>
    <message>
        <source>Writes with acks=1 would have been accepted. From Kafka 3.7, consumers cannot read those until the ISR is large enough again.</source>
        <translation>acks=1 的写入仍会被接受。从 Kafka 3.7 起，要等 ISR 重新足够大，消费者才能读到它们。</translation>
    </message>
    <message>
        <source>This producer has no retries. By default Java&apos;s client would retry for 120 s and librdkafka for 300 s, and the application would see only a timeout.</source>
        <translation>这个生产者不重试。默认情况下，Java 客户端会重试 120 秒，librdkafka 会重试 300 秒，应用只会看到超时。</translation>
    </message>
    <message>
        <source>Java&apos;s client has used acks=all and idempotence by default since Kafka 3.0. librdkafka has acks=all too, but idempotence off, so what it sends again can be stored twice.</source>
        <translation>从 Kafka 3.0 起，Java 客户端默认使用 acks=all 和幂等性。librdkafka 也默认 acks=all，但不开幂等性，所以重发的记录可能存两次。</translation>
    </message>
    <message>
        <source>acks=0 waits for nobody, acks=1 for the leader, and acks=all for the whole ISR.</source>
        <translation>acks=0 谁也不等，acks=1 等 Leader，acks=all 等整个 ISR。</translation>
    </message>
    <message>
        <source>Three producers write to one leader.</source>
        <translation>三个生产者写同一个 Leader。</translation>
    </message>
    <message>
        <source>Cut the leader off from the cluster, but not from its clients.</source>
        <translation>把 Leader 与集群切断，但不切断它的客户端。</translation>
    </message>
    <message>
        <source>The controller elects one. The old leader does not hear of it.</source>
        <translation>控制器选出新 Leader。旧 Leader 对此一无所知。</translation>
    </message>
    <message>
        <source>Wait for a new leader.</source>
        <translation>等待新的 Leader。</translation>
    </message>
    <message>
        <source>Two brokers now believe that they lead.</source>
        <translation>现在有两个 Broker 自认为是 Leader。</translation>
    </message>
    <message>
        <source>With unclean election on, {price.absent} records that were acknowledged with acks=all are gone. That was the price of having a leader before the old one was back.</source>
        <translation>开启 Unclean 选举时，{price.absent} 条已用 acks=all 确认的记录没有了。这就是在旧 Leader 回来之前就有 Leader 的代价。</translation>
    </message>
    <message>
        <source>With it off, the partition stayed offline, and nothing more was lost. Keep unclean.leader.election.enable=false wherever records matter more than uptime.</source>
        <translation>关闭之后，分区保持离线，没有再丢失记录。凡是记录比可用性更重要的地方，请保持 unclean.leader.election.enable=false。</translation>
    </message>
    <message>
        <source>Min ISR 2 is a second guard, and no substitute. It refuses writes while the leader is alone, but an unclean election can still choose a replica that fell behind earlier.</source>
        <translation>最小 ISR 为 2 是第二道防线，但不能替代它。Leader 独自一人时它会拒绝写入，但 Unclean 选举仍可能选中更早就落后的副本。</translation>
    </message>
    <message>
        <source>Three replicas are in sync.</source>
        <translation>三个副本都已同步。</translation>
    </message>
    <message>
        <source>Stop both followers.</source>
        <translation>停止两个 Follower。</translation>
    </message>
    <message>
        <source>The leader goes on alone.</source>
        <translation>Leader 独自继续。</translation>
    </message>
    <message>
        <source>Kill the leader.</source>
        <translation>杀死 Leader。</translation>
    </message>
    <message>
        <source>Every acknowledged record is looked for by its id.</source>
        <translation>按 ID 查找每一条已确认的记录。</translation>
    </message>
    <message>
        <source>That is Kafka&apos;s default. Now the same again.</source>
        <translation>这是 Kafka 的默认值。现在再来一遍。</translation>
    </message>
    <message>
        <source>Turn unclean election off.</source>
        <translation>关闭 Unclean 选举。</translation>
    </message>
    <message>
        <source>They are out of date, and this time neither may lead.</source>
        <translation>它们已经过时，这一次谁也不能当 Leader。</translation>
    </message>
    <message>
        <source>Two brokers are up, and Kafka waits for the one that has every record.</source>
        <translation>两个 Broker 在运行，而 Kafka 在等拥有全部记录的那一个。</translation>
    </message>
    <message>
        <source>The partition stays offline.</source>
        <translation>分区保持离线。</translation>
    </message>
    <message>
        <source>It leads again, and the others copy what they have missed.</source>
        <translation>它重新成为 Leader，其他副本补上错过的记录。</translation>
    </message>
    <message>
        <source>An eligible leader replica</source>
        <translation>可当选 Leader 的副本（ELR）</translation>
    </message>
    <message>
        <source>From Kafka 4.1, a replica outside the ISR can win a clean election.</source>
        <translation>从 Kafka 4.1 起，ISR 之外的副本也能赢得正常的选举。</translation>
    </message>
    <message>
        <source>Min ISR is 2, and unclean election is off. Both followers stop in turn, and the leader dies. Can the follower that stopped last take over?</source>
        <translation>最小 ISR 为 2，Unclean 选举已关闭。两个 Follower 依次停止，然后 Leader 宕机。最后停止的 Follower 能接管吗？</translation>
    </message>
    <message>
        <source>No: it is not in the ISR.</source>
        <translation>不能：它不在 ISR 中。</translation>
    </message>
    <message>
        <source>Yes, and no acknowledged record is lost.</source>
        <translation>能，而且不丢失任何已确认的记录。</translation>
    </message>
    <message>
        <source>A replica that was not in the ISR became leader, and {strict.lost} acknowledged records were lost.</source>
        <translation>一个不在 ISR 中的副本成了 Leader，丢失的已确认记录为 {strict.lost} 条。</translation>
    </message>
    <message>
        <source>That promise is for acks=all. Records that the lone leader had accepted with acks=1 would have been lost in this clean election.</source>
        <translation>这个保证只针对 acks=all。Leader 独自用 acks=1 接受的记录，会在这次正常选举中丢失。</translation>
    </message>
    <message>
        <source>Below min ISR the high watermark stands still, so this replica keeps every committed record.</source>
        <translation>低于最小 ISR 时高水位不再前进，所以这个副本拥有每一条已提交的记录。</translation>
    </message>
    <message>
        <source>The controller remembers it as eligible.</source>
        <translation>控制器记住它可以当选。</translation>
    </message>
    <message>
        <source>The ISR is now empty.</source>
        <translation>ISR 现在是空的。</translation>
    </message>
    <message>
        <source>Before Kafka 4.1, the partition would stay offline until the old leader was back.</source>
        <translation>在 Kafka 4.1 之前，分区会一直离线，直到旧 Leader 回来。</translation>
    </message>
    <message>
        <source>It is alone, so writes with acks=all are still refused.</source>
        <translation>只有它一个，所以 acks=all 的写入仍被拒绝。</translation>
    </message>
    <message>
        <source>It leads.</source>
        <translation>它成了 Leader。</translation>
    </message>
    <message>
        <source>A leader that pauses</source>
        <translation>暂停的 Leader</translation>
    </message>
    <message>
        <source>A short freeze and a long one, as from garbage collection or a stalled virtual machine.</source>
        <translation>一次短暂冻结和一次长时间冻结，就像垃圾回收或虚拟机卡顿造成的那样。</translation>
    </message>
    <message>
        <source>The leader freezes for one second, and later for longer than its session. When is a new leader elected?</source>
        <translation>Leader 先冻结一秒，之后冻结的时间超过它的会话。什么时候会选出新 Leader？</translation>
    </message>
    <message>
        <source>Both times.</source>
        <translation>两次都会。</translation>
    </message>
    <message>
        <source>Only the second time.</source>
        <translation>只有第二次。</translation>
    </message>
    <message>
        <source>The short pause stalled writes for {brief.write_stall}, with no election. After the long one there was a new leader in {long.election_gap}.</source>
        <translation>短暂停顿让写入停滞了 {brief.write_stall}，没有选举。长时间停顿后，{long.election_gap} 就有了新 Leader。</translation>
    </message>
    <message>
        <source>A shorter broker.session.timeout.ms finds a dead broker sooner, and turns more pauses into elections.</source>
        <translation>更短的 broker.session.timeout.ms 能更早发现宕机的 Broker，也会让更多停顿变成选举。</translation>
    </message>
    <message>
        <source>Its connections stay open, and nothing is answered.</source>
        <translation>它的连接保持打开，但没有任何应答。</translation>
    </message>
    <message>
        <source>Freeze the leader for one second.</source>
        <translation>把 Leader 冻结一秒。</translation>
    </message>
    <message>
        <source>From outside this looks like the short pause. Only time tells them apart.</source>
        <translation>从外面看，这和短暂停顿一样。只有时间能区分它们。</translation>
    </message>
    <message>
        <source>Freeze it until the cluster reacts.</source>
        <translation>冻结它，直到集群作出反应。</translation>
    </message>
    <message>
        <source>It wakes up as leader, learns that it is not, and follows.</source>
        <translation>它醒来时以为自己是 Leader，得知不是之后便成为 Follower。</translation>
    </message>
    <message>
        <source>A network that loses packets</source>
        <translation>丢包的网络</translation>
    </message>
    <message>
        <source>One packet in ten is dropped at the leader. Nothing fails, and everything is slow.</source>
        <translation>Leader 处每十个包丢一个。什么都没坏，但一切都慢了。</translation>
    </message>
    <message>
        <source>The leader&apos;s network drops one packet in ten. What happens to records?</source>
        <translation>Leader 的网络每十个包丢一个。记录会怎样？</translation>
    </message>
    <message>
        <source>About one in ten is lost.</source>
        <translation>大约每十条丢一条。</translation>
    </message>
    <message>
        <source>Some are stored twice.</source>
        <translation>有些被存了两次。</translation>
    </message>
    <message>
        <source>None is lost, but they take longer.</source>
        <translation>一条也不丢，只是更慢。</translation>
    </message>
    <message>
        <source>Writes stalled for up to {slow.write_stall} at a time, and {writer.lost} records were lost. Lost packets cost time, and not records.</source>
        <translation>写入每次最多停滞 {slow.write_stall}，丢失 {writer.lost} 条记录。丢包损失的是时间，不是记录。</translation>
    </message>
    <message>
        <source>Heartbeats are small and usually get through, so the cluster can keep such a leader for as long as the trouble lasts. Alert on latency.</source>
        <translation>心跳很小，通常能通过，所以只要问题还在，集群就可能一直保留这样的 Leader。请对延迟设置告警。</translation>
    </message>
    <message>
        <source>TCP sends each lost packet again, after 200 ms or more, and all that follows it waits.</source>
        <translation>TCP 在 200 毫秒或更久之后重发每个丢失的包，后面的都得等着。</translation>
    </message>
    <message>
        <source>With acks=all, each write crosses this network four times or more.</source>
        <translation>用 acks=all 时，每次写入要经过这个网络四次或更多。</translation>
    </message>
    <message>
        <source>Watch the writes stutter.</source>
        <translation>观察写入的卡顿。</translation>
    </message>
    <message>
        <source>A cut in one direction</source>
        <translation>单向切断</translation>
    </message>
    <message>
        <source>Followers cannot connect to the leader, while it still reaches the controller. The healthy ones get the blame.</source>
        <translation>Follower 连不上 Leader，而 Leader 仍能连上控制器。受责的却是健康的一方。</translation>
    </message>
    <message>
        <source>No broker can open a connection to the leader, but its own heartbeats get out. Who leaves the ISR?</source>
        <translation>没有 Broker 能向 Leader 发起连接，但它自己的心跳发得出去。谁会离开 ISR？</translation>
    </message>
    <message>
        <source>Both followers.</source>
        <translation>两个 Follower。</translation>
    </message>
    <message>
        <source>The broker with the broken network stayed leader, and the ISR shrank to {alone.isr}. Writes with acks=all stood still for {cut.write_stall}.</source>
        <translation>网络有问题的 Broker 仍是 Leader，ISR 缩小到 {alone.isr}。acks=all 的写入停了 {cut.write_stall}。</translation>
    </message>
    <message>
        <source>When all followers of one broker fall out of sync at once, look at that broker, and not at them.</source>
        <translation>如果一个 Broker 的所有 Follower 同时失去同步，该查的是这个 Broker，而不是它们。</translation>
    </message>
    <message>
        <source>Followers open the connection for replication, and the leader the one for its heartbeats.</source>
        <translation>复制的连接由 Follower 发起，心跳的连接由 Leader 发起。</translation>
    </message>
    <message>
        <source>Block the connections that other brokers open to the leader.</source>
        <translation>阻断其他 Broker 向 Leader 发起的连接。</translation>
    </message>
    <message>
        <source>It alone judges who is in sync, and the controller has no reason to doubt it.</source>
        <translation>谁已同步只由它来判断，控制器没有理由怀疑。</translation>
    </message>
    <message>
        <source>The leader has removed both followers.</source>
        <translation>Leader 移除了两个 Follower。</translation>
    </message>
    <message>
        <source>These producers are librdkafka&apos;s. Java&apos;s client gives up on a silent broker after request.timeout.ms, which is 30 s by default.</source>
        <translation>这些生产者用的是 librdkafka。Java 客户端在 request.timeout.ms（默认 30 秒）之后放弃沉默的 Broker。</translation>
    </message>
    <message>
        <source>The new leader came after {crash.election_gap}. Writes stalled for {crash.write_stall}, and commits for {crash.commit_stall}.</source>
        <translation>新 Leader 在 {crash.election_gap} 后出现。写入停滞了 {crash.write_stall}，提交停滞了 {crash.commit_stall}。</translation>
    </message>
    <message>
        <source>Under KRaft, the controller&apos;s own election comes first, and then a whole broker session, which it starts afresh. Under ZooKeeper, one session ends for both roles.</source>
        <translation>在 KRaft 下，先是控制器自己的选举，然后是它重新开始计时的整个 Broker 会话。在 ZooKeeper 下，一个会话结束，两个角色同时空出。</translation>
    </message>
    <message>
        <source>Even so, {writer.lost} records were lost. Set timeouts for this case.</source>
        <translation>即便如此，丢失的记录也是 {writer.lost} 条。请按这种情况设置超时。</translation>
    </message>
    <message>
        <source>First there must be a new controller. Only that can elect a leader.</source>
        <translation>首先得有新的控制器。只有它才能选举 Leader。</translation>
    </message>
    <message>
        <source>A rolling restart</source>
        <translation>滚动重启</translation>
    </message>
    <message>
        <source>Every node is restarted in turn, each once the one before it is back in sync. Clients should hardly notice.</source>
        <translation>每个节点依次重启，且都等前一个重新同步之后。客户端应几乎察觉不到。</translation>
    </message>
    <message>
        <source>Each broker is shut down cleanly, one after the other. What does a producer with acks=all see?</source>
        <translation>各 Broker 依次正常关闭。acks=all 的生产者会看到什么？</translation>
    </message>
    <message>
        <source>An error for each broker.</source>
        <translation>每个 Broker 一个错误。</translation>
    </message>
    <message>
        <source>A pause as long as each restart.</source>
        <translation>与每次重启一样长的停顿。</translation>
    </message>
    <message>
        <source>Short pauses, and no error.</source>
        <translation>短暂停顿，没有错误。</translation>
    </message>
    <message>
        <source>A broker hands its partitions over before it goes. The next one waits until it is back in every ISR.</source>
        <translation>Broker 离开前会交出自己的分区。下一个要等它回到每个 ISR 之后。</translation>
    </message>
    <message>
        <source>Restarting {roll.nodes} nodes took {roll.took}. The longest stall in writes was {roll.write_stall}, and {writer.rejected} were refused.</source>
        <translation>重启 {roll.nodes} 个节点用了 {roll.took}。写入的最长停顿为 {roll.write_stall}，被拒绝的有 {writer.rejected} 条。</translation>
    </message>
    <message>
        <source>A hasty roll</source>
        <translation>仓促的滚动重启</translation>
    </message>
    <message>
        <source>The next broker is stopped as soon as the last one&apos;s port is open, before it has caught up.</source>
        <translation>上一个 Broker 的端口刚打开、还没追上时，就停止下一个。</translation>
    </message>
    <message>
        <source>A restarted broker listens on its port again. Is it safe to stop the next one?</source>
        <translation>重启后的 Broker 又在监听端口了。现在停止下一个安全吗？</translation>
    </message>
    <message>
        <source>Yes: it is up.</source>
        <translation>安全：它已启动。</translation>
    </message>
    <message>
        <source>No: it may still be copying what it has missed.</source>
        <translation>不安全：它可能还在复制错过的数据。</translation>
    </message>
    <message>
        <source>Slow the leader&apos;s network down.</source>
        <translation>降低 Leader 的网速。</translation>
    </message>
    <message>
        <source>A real broker has gigabytes to copy. This makes a few megabytes take as long.</source>
        <translation>真实的 Broker 要复制数 GB。这样几 MB 也要花同样长的时间。</translation>
    </message>
    <message>
        <source>It is started again as soon as this step is over.</source>
        <translation>这一步一结束，它就会重新启动。</translation>
    </message>
    <message>
        <source>Stop the other follower at once.</source>
        <translation>立即停止另一个 Follower。</translation>
    </message>
    <message>
        <source>The first one&apos;s port is open, which is all that many scripts wait for.</source>
        <translation>第一个的端口已打开，许多脚本只等这一点。</translation>
    </message>
    <message>
        <source>The leader is alone in the ISR.</source>
        <translation>ISR 中只剩 Leader。</translation>
    </message>
    <message>
        <source>The ISR fell to {second.isr}, and {writer.rejected} writes were refused, although two brokers were running all the time.</source>
        <translation>ISR 降到 {second.isr}，{writer.rejected} 次写入被拒绝，尽管始终有两个 Broker 在运行。</translation>
    </message>
    <message>
        <source>An open port says nothing about the log. Wait until no partition is under-replicated, as the step &quot;roll&quot; does.</source>
        <translation>端口打开说明不了日志的状态。要像“roll”步骤那样，等到没有分区副本不足为止。</translation>
    </message>
    <message>
        <source>An upgrade under load</source>
        <translation>负载下的升级</translation>
    </message>
    <message>
        <source>The lab goes from Kafka 3.9 to 4.4, a node at a time, while the sample shop takes orders.</source>
        <translation>实验集群逐个节点从 Kafka 3.9 升到 4.4，示例商店同时继续接单。</translation>
    </message>
    <message>
        <source>For a while, brokers of two major releases run side by side. Must the application be stopped?</source>
        <translation>有一段时间，两个大版本的 Broker 同时运行。必须停止应用吗？</translation>
    </message>
    <message>
        <source>Yes, until all are upgraded.</source>
        <translation>是，直到全部升级完。</translation>
    </message>
    <message>
        <source>No: clients and brokers agree on a version for each request.</source>
        <translation>不必：客户端和 Broker 会为每种请求协商版本。</translation>
    </message>
    <message>
        <source>Only when every node runs the new release is the metadata version raised. After that there is no way back.</source>
        <translation>所有节点都运行新版本后才提升元数据版本。此后就无法回退。</translation>
    </message>
    <message>
        <source>The upgrade took {upgrade.took}, and the shop lost {billing.lost} orders. The metadata version went from level {upgrade.metadata_before} to {upgrade.metadata_after}.</source>
        <translation>升级用了 {upgrade.took}，商店丢失了 {billing.lost} 个订单。元数据版本从第 {upgrade.metadata_before} 级升到第 {upgrade.metadata_after} 级。</translation>
    </message>
    <message>
        <source>Why Kafka does without fsync</source>
        <translation>为什么 Kafka 可以不用 fsync</translation>
    </message>
    <message>
        <source>A zone loses power, and its broker the records that were not yet on its disk. Nothing is lost.</source>
        <translation>一个可用区断电，其 Broker 失去尚未写入磁盘的记录。但没有任何数据丢失。</translation>
    </message>
    <message>
        <source>Kafka acknowledges a record before it is on any disk. The leader&apos;s zone loses power. Are acknowledged records lost?</source>
        <translation>Kafka 在记录写入任何磁盘之前就确认它。Leader 所在可用区断电了。已确认的记录会丢失吗？</translation>
    </message>
    <message>
        <source>Yes: those of the last seconds.</source>
        <translation>会：最后几秒的那些。</translation>
    </message>
    <message>
        <source>No: the other zones have them.</source>
        <translation>不会：其他可用区有这些记录。</translation>
    </message>
    <message>
        <source>The last four seconds of its log were only in memory.</source>
        <translation>它的日志最后四秒只存在于内存中。</translation>
    </message>
    <message>
        <source>The broker comes back with a shorter log, as a follower, and copies what it lacks.</source>
        <translation>Broker 带着较短的日志以 Follower 身份回来，并复制缺少的部分。</translation>
    </message>
    <message>
        <source>Of {writer.acked} acknowledged records, {writer.lost} were lost. With acks=all each was in the memory of three machines, and only one lost power.</source>
        <translation>{writer.acked} 条已确认记录中，丢失 {writer.lost} 条。acks=all 时每条都在三台机器的内存中，而只有一台断电。</translation>
    </message>
    <message>
        <source>All replicas lose power</source>
        <translation>所有副本同时断电</translation>
    </message>
    <message>
        <source>Copies in memory protect against one failure at a time, and not against one that takes them all.</source>
        <translation>内存中的副本能抵御单个故障，却抵御不了同时击中所有副本的故障。</translation>
    </message>
    <message>
        <source>All three brokers lose power at the same moment. Are records lost that were acknowledged with acks=all?</source>
        <translation>三个 Broker 同时断电。以 acks=all 确认的记录会丢失吗？</translation>
    </message>
    <message>
        <source>Yes: those that no disk had yet.</source>
        <translation>会：还没写入任何磁盘的那些。</translation>
    </message>
    <message>
        <source>Cut the power of every broker.</source>
        <translation>切断所有 Broker 的电源。</translation>
    </message>
    <message>
        <source>The last four seconds of each log were only in memory.</source>
        <translation>每份日志的最后四秒只存在于内存中。</translation>
    </message>
    <message>
        <source>With acks=all, {writer.lost} acknowledged records are gone, and no error said so.</source>
        <translation>即使是 acks=all，也有 {writer.lost} 条已确认记录消失了，且没有任何错误提示。</translation>
    </message>
    <message>
        <source>Put the replicas where one failure cannot reach them all, in different zones. Or have Kafka flush every write, with flush.messages=1, and pay for it in latency.</source>
        <translation>把副本放在不同可用区，使单个故障无法波及全部。或者用 flush.messages=1 让 Kafka 每次写入都刷盘，代价是延迟。</translation>
    </message>
    <message>
        <source>The last replica returns with a shorter log</source>
        <translation>最后一个副本带着较短的日志回来</translation>
    </message>
    <message>
        <source>Before eligible leader replicas, one power cut at the wrong moment lost acknowledged records.</source>
        <translation>在有可当选 Leader 的副本（ELR）之前，一次不巧的断电就会丢失已确认的记录。</translation>
    </message>
    <message>
        <source>Both followers stop, and then the leader loses power. It returns first, with a shorter log. What happens?</source>
        <translation>两个 Follower 都停止，随后 Leader 断电。它带着较短的日志最先回来。会发生什么？</translation>
    </message>
    <message>
        <source>It leads again, and the followers cut their logs to match.</source>
        <translation>它再次成为 Leader，Follower 截断日志与之对齐。</translation>
    </message>
    <message>
        <source>The partition waits for a follower that has every record.</source>
        <translation>分区等待拥有全部记录的 Follower。</translation>
    </message>
    <message>
        <source>It has every acknowledged record. From now on writes are refused.</source>
        <translation>它拥有每一条已确认的记录。从现在起写入会被拒绝。</translation>
    </message>
    <message>
        <source>The last replica in the ISR loses the last thirty seconds of its log.</source>
        <translation>ISR 中最后一个副本失去日志的最后三十秒。</translation>
    </message>
    <message>
        <source>The old leader is back.</source>
        <translation>原来的 Leader 回来了。</translation>
    </message>
    <message>
        <source>Who leads now?</source>
        <translation>现在谁是 Leader？</translation>
    </message>
    <message>
        <source>The old leader was the last of the ISR, so it led again, and {writer.lost} acknowledged records were lost. Min ISR was 2, and unclean election was off.</source>
        <translation>原 Leader 是 ISR 中的最后一个，所以它再次成为 Leader，{writer.lost} 条已确认记录丢失。最小 ISR 为 2，且 Unclean 选举是关闭的。</translation>
    </message>
    <message>
        <source>The same, with eligible leader replicas</source>
        <translation>同样的情形，但有可当选 Leader 的副本（ELR）</translation>
    </message>
    <message>
        <source>From Kafka 4.1, a broker that did not shut down cleanly is not trusted to have the whole log.</source>
        <translation>从 Kafka 4.1 起，未正常关闭的 Broker 不再被认为拥有完整日志。</translation>
    </message>
    <message>
        <source>The controller knew that the old leader had crashed, and waited for the follower that had stopped last. So {writer.lost} acknowledged records were lost.</source>
        <translation>控制器知道原 Leader 崩溃过，于是等待最后停止的那个 Follower。因此丢失的已确认记录为 {writer.lost} 条。</translation>
    </message>
</context>
</TS>
