<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Lessons</name>
    <message>
        <source>A tour of replication</source>
        <translation>Ein Rundgang durch die Replikation</translation>
    </message>
    <message>
        <source>Leaders, followers and the ISR on a healthy topic, and how little the brokers differ.</source>
        <translation>Leader, Follower und die ISR bei einem gesunden Topic, und wie wenig sich die Broker unterscheiden.</translation>
    </message>
    <message>
        <source>A topic has two partitions and three replicas, on three brokers. How many brokers take its writes?</source>
        <translation>Ein Topic hat zwei Partitionen und drei Replikate auf drei Brokern. Wie viele Broker nehmen seine Schreibvorgänge an?</translation>
    </message>
    <message>
        <source>All three.</source>
        <translation>Alle drei.</translation>
    </message>
    <message>
        <source>Two: one for each partition.</source>
        <translation>Zwei: einer je Partition.</translation>
    </message>
    <message>
        <source>One: the cluster&apos;s leader.</source>
        <translation>Einer: der Leader des Clusters.</translation>
    </message>
    <message>
        <source>A topic is split into partitions, and each partition is a log of its own.</source>
        <translation>Ein Topic ist in Partitionen aufgeteilt, und jede Partition ist ein eigenes Log.</translation>
    </message>
    <message>
        <source>This one has two. Each is kept three times, so every broker holds a replica of both.</source>
        <translation>Dieses hat zwei. Jede wird dreifach gehalten, also hat jeder Broker ein Replikat von beiden.</translation>
    </message>
    <message>
        <source>The replicas that keep up are in sync. They make up the ISR.</source>
        <translation>Replikate, die Schritt halten, sind synchron. Sie bilden die ISR.</translation>
    </message>
    <message>
        <source>No setting makes a broker a leader or a follower.</source>
        <translation>Keine Einstellung macht einen Broker zum Leader oder Follower.</translation>
    </message>
    <message>
        <source>The brokers differ only in who and where they are.</source>
        <translation>Die Broker unterscheiden sich nur darin, wer und wo sie sind.</translation>
    </message>
    <message>
        <source>Roles are given out while the cluster runs, partition by partition, and can move at any time.</source>
        <translation>Rollen werden im laufenden Betrieb vergeben, Partition für Partition, und können jederzeit wechseln.</translation>
    </message>
    <message>
        <source>{healthy.leaders} brokers took the writes, one for each partition, while {healthy.isr} replicas of each stayed in sync.</source>
        <translation>{healthy.leaders} Broker nahmen die Schreibvorgänge an, einer je Partition, während jeweils {healthy.isr} Replikate synchron blieben.</translation>
    </message>
    <message>
        <source>Only {settings.different} settings differ between the brokers; {settings.alike} are the same.</source>
        <translation>Nur {settings.different} Einstellungen unterscheiden sich zwischen den Brokern; {settings.alike} sind gleich.</translation>
    </message>
    <message>
        <source>One copy, or three</source>
        <translation>Eine Kopie oder drei</translation>
    </message>
    <message>
        <source>The same crash twice, first with one replica and then with three.</source>
        <translation>Zweimal derselbe Absturz, erst mit einem Replikat, dann mit dreien.</translation>
    </message>
    <message>
        <source>A partition has one replica, and its broker crashes. Two other brokers are healthy. What happens to writes?</source>
        <translation>Eine Partition hat ein Replikat, und ihr Broker stürzt ab. Zwei andere Broker sind gesund. Was geschieht mit Schreibvorgängen?</translation>
    </message>
    <message>
        <source>Another broker takes them.</source>
        <translation>Ein anderer Broker nimmt sie an.</translation>
    </message>
    <message>
        <source>They wait until that broker is back.</source>
        <translation>Sie warten, bis dieser Broker zurück ist.</translation>
    </message>
    <message>
        <source>This broker has the only copy of the log.</source>
        <translation>Dieser Broker hat die einzige Kopie des Logs.</translation>
    </message>
    <message>
        <source>The other brokers are healthy, but have nothing to serve.</source>
        <translation>Die anderen Broker sind gesund, haben aber nichts zu liefern.</translation>
    </message>
    <message>
        <source>Only this broker&apos;s disk can bring the partition back.</source>
        <translation>Nur die Platte dieses Brokers kann die Partition zurückbringen.</translation>
    </message>
    <message>
        <source>Two more brokers copy the log, and join the ISR.</source>
        <translation>Zwei weitere Broker kopieren das Log und treten der ISR bei.</translation>
    </message>
    <message>
        <source>The same crash. Now two followers have every record.</source>
        <translation>Derselbe Absturz. Jetzt haben zwei Follower jeden Datensatz.</translation>
    </message>
    <message>
        <source>The broker is still dead, and writes go on.</source>
        <translation>Der Broker ist noch tot, und das Schreiben geht weiter.</translation>
    </message>
    <message>
        <source>With one copy, writes stood still for {one-copy.write_stall}, which is as long as the broker stayed away. Had its disk died, the records would be gone.</source>
        <translation>Mit einer Kopie stand das Schreiben {one-copy.write_stall} still, so lange, wie der Broker fort war. Wäre seine Platte ausgefallen, wären die Datensätze verloren.</translation>
    </message>
    <message>
        <source>With three, they paused for {three-copies.write_stall}, and went on while the broker was still dead.</source>
        <translation>Mit dreien stockte es {three-copies.write_stall} und ging weiter, während der Broker noch tot war.</translation>
    </message>
    <message>
        <source>The last copy</source>
        <translation>Die letzte Kopie</translation>
    </message>
    <message>
        <source>Kill two brokers of three, the leader among them, and read every record while they are down.</source>
        <translation>Zwei von drei Brokern hart beenden, darunter den Leader, und während ihres Ausfalls jeden Datensatz lesen.</translation>
    </message>
    <message>
        <source>The leader and one follower die together. How much of the log can the last broker serve?</source>
        <translation>Der Leader und ein Follower sterben gleichzeitig. Wie viel vom Log kann der letzte Broker liefern?</translation>
    </message>
    <message>
        <source>A third of it.</source>
        <translation>Ein Drittel.</translation>
    </message>
    <message>
        <source>Most of it; the newest records were only on the leader.</source>
        <translation>Das meiste; die neuesten Datensätze lagen nur auf dem Leader.</translation>
    </message>
    <message>
        <source>Every record that was acknowledged.</source>
        <translation>Jeden Datensatz, der bestätigt wurde.</translation>
    </message>
    <message>
        <source>Each record is acknowledged only when all three replicas have it.</source>
        <translation>Jeder Datensatz wird erst bestätigt, wenn alle drei Replikate ihn haben.</translation>
    </message>
    <message>
        <source>One follower is left.</source>
        <translation>Ein Follower bleibt übrig.</translation>
    </message>
    <message>
        <source>The controller waits out their sessions before it trusts the silence.</source>
        <translation>Der Controller wartet den Ablauf ihrer Sitzungen ab, bevor er der Stille traut.</translation>
    </message>
    <message>
        <source>Both brokers are still dead.</source>
        <translation>Beide Broker sind noch tot.</translation>
    </message>
    <message>
        <source>They come back as followers and fetch what they have missed.</source>
        <translation>Sie kommen als Follower zurück und holen, was sie verpasst haben.</translation>
    </message>
    <message>
        <source>The last broker served {survivor.found} records, and lacked {survivor.absent} of those that had been acknowledged. A replica is a whole copy, not a share.</source>
        <translation>Der letzte Broker lieferte {survivor.found} Datensätze; von den bestätigten fehlten ihm {survivor.absent}. Ein Replikat ist eine ganze Kopie, kein Anteil.</translation>
    </message>
    <message>
        <source>Writes went on because this topic has min ISR 1. Until the others were back, each new record had a single copy.</source>
        <translation>Das Schreiben ging weiter, weil dieses Topic Min-ISR 1 hat. Bis die anderen zurück waren, hatte jeder neue Datensatz nur eine Kopie.</translation>
    </message>
    <message>
        <source>Kill the partition leader</source>
        <translation>Den Leader hart beenden</translation>
    </message>
    <message>
        <source>A leader dies without warning. See how long writes stall, and that no acknowledged record is lost.</source>
        <translation>Ein Leader stirbt ohne Vorwarnung. Sehen Sie, wie lange das Schreiben stillsteht und dass kein bestätigter Datensatz verloren geht.</translation>
    </message>
    <message>
        <source>The leader is killed while a producer writes with acks=all. What does the application see?</source>
        <translation>Der Leader wird hart beendet, während ein Producer mit acks=all schreibt. Was sieht die Anwendung?</translation>
    </message>
    <message>
        <source>Errors until there is a new leader.</source>
        <translation>Fehler, bis es einen neuen Leader gibt.</translation>
    </message>
    <message>
        <source>A pause of some seconds and no error.</source>
        <translation>Eine Pause von einigen Sekunden und keinen Fehler.</translation>
    </message>
    <message>
        <source>Nothing at all.</source>
        <translation>Gar nichts.</translation>
    </message>
    <message>
        <source>The controller cannot tell a dead broker from a slow one, so it elects a new leader only when the broker&apos;s session times out.</source>
        <translation>Der Controller kann tot nicht von langsam unterscheiden und wartet daher vor der Wahl den Ablauf der Broker-Sitzung ab.</translation>
    </message>
    <message>
        <source>Writes wait in the producer&apos;s buffer until a follower from the ISR takes over.</source>
        <translation>Schreibvorgänge warten im Puffer des Producers, bis ein Follower aus der ISR übernimmt.</translation>
    </message>
    <message>
        <source>The broker comes back as a follower, and catches up.</source>
        <translation>Der Broker kommt als Follower zurück und holt auf.</translation>
    </message>
    <message>
        <source>The cluster took {crash.election_gap} to name a new leader, nearly all of it spent waiting for heartbeats. The producer&apos;s writes stalled for {safe.write_gap}, and {safe.rejected} were refused.</source>
        <translation>Der Cluster brauchte {crash.election_gap}, um einen neuen Leader zu benennen, und wartete dabei fast nur auf Heartbeats. Der Producer spürte {safe.write_gap}, und {safe.rejected} seiner Schreibvorgänge wurden abgelehnt.</translation>
    </message>
    <message>
        <source>Of {safe.acked} acknowledged records, {safe.lost} were lost. The new leader came from the ISR, so it had them all.</source>
        <translation>Von {safe.acked} bestätigten Datensätzen gingen {safe.lost} verloren. Der neue Leader kam aus der ISR und hatte sie daher alle.</translation>
    </message>
    <message>
        <source>Kill a follower</source>
        <translation>Einen Follower hart beenden</translation>
    </message>
    <message>
        <source>No leader fails and nobody is elected, yet writes with acks=all stall.</source>
        <translation>Kein Leader fällt aus, niemand wird gewählt, und doch steht das Schreiben mit acks=all still.</translation>
    </message>
    <message>
        <source>A follower is killed, and the leader is well. Who notices?</source>
        <translation>Ein Follower wird hart beendet, dem Leader geht es gut. Wer merkt es?</translation>
    </message>
    <message>
        <source>Nobody.</source>
        <translation>Niemand.</translation>
    </message>
    <message>
        <source>Every producer.</source>
        <translation>Jeder Producer.</translation>
    </message>
    <message>
        <source>Producers with acks=all, and consumers.</source>
        <translation>Producer mit acks=all und Consumer.</translation>
    </message>
    <message>
        <source>It stays in the ISR until the cluster gives up on it, and the high watermark waits for the whole ISR.</source>
        <translation>Er bleibt in der ISR, bis der Cluster ihn aufgibt, und die High Watermark wartet auf die ganze ISR.</translation>
    </message>
    <message>
        <source>The leader&apos;s log grows past the high watermark.</source>
        <translation>Das Log des Leaders wächst über die High Watermark hinaus.</translation>
    </message>
    <message>
        <source>Two replicas are enough for min ISR 2.</source>
        <translation>Zwei Replikate genügen für Min-ISR 2.</translation>
    </message>
    <message>
        <source>There was no election. Still, acks=all waited {acks-all.write_gap} for the dead follower to leave the ISR, and the consumer waited {billing.read_gap}, since it reads only up to the high watermark.</source>
        <translation>Es gab keine Wahl. Dennoch wartete acks=all {acks-all.write_gap}, bis der tote Follower die ISR verließ, und der Consumer wartete {billing.read_gap}, da er nur bis zur High Watermark liest.</translation>
    </message>
    <message>
        <source>The longest gap for acks=1 was {acks-1.write_gap}. It asks the leader alone.</source>
        <translation>Die längste Lücke bei acks=1 betrug {acks-1.write_gap}. Es fragt nur den Leader.</translation>
    </message>
    <message>
        <source>Kill the controller</source>
        <translation>Den Controller hart beenden</translation>
    </message>
    <message>
        <source>The node that decides everything dies, and clients do not notice.</source>
        <translation>Der Knoten, der alles entscheidet, stirbt, und die Clients merken es nicht.</translation>
    </message>
    <message>
        <source>The active controller is killed. What happens to writes?</source>
        <translation>Der aktive Controller wird hart beendet. Was geschieht mit Schreibvorgängen?</translation>
    </message>
    <message>
        <source>They stop until there is a controller again.</source>
        <translation>Sie stoppen, bis es wieder einen Controller gibt.</translation>
    </message>
    <message>
        <source>They pause briefly.</source>
        <translation>Sie stocken kurz.</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nichts.</translation>
    </message>
    <message>
        <source>No record passes through the controller.</source>
        <translation>Kein Datensatz läuft über den Controller.</translation>
    </message>
    <message>
        <source>With no controller, the next broker to fail would not be replaced.</source>
        <translation>Ohne Controller würde der nächste ausfallende Broker nicht ersetzt.</translation>
    </message>
    <message>
        <source>In ten seconds without that controller, {without.acked} writes were acknowledged and {without.read} records read. Leaders need the controller only when something has to change.</source>
        <translation>In zehn Sekunden ohne diesen Controller wurden {without.acked} Schreibvorgänge bestätigt und {without.read} Datensätze gelesen. Leader brauchen den Controller nur, wenn sich etwas ändern muss.</translation>
    </message>
    <message>
        <source>New controllers elected: {crash.controller_elections}. A single controller has no standby, which is why clusters run three.</source>
        <translation>Neu gewählte Controller: {crash.controller_elections}. Ein einzelner Controller hat keinen Standby; deshalb laufen in Clustern drei.</translation>
    </message>
    <message>
        <source>Kill the group&apos;s coordinator</source>
        <translation>Den Gruppenkoordinator hart beenden</translation>
    </message>
    <message>
        <source>A broker with no part in the topic dies. Only the consumer group feels it.</source>
        <translation>Ein Broker, der am Topic unbeteiligt ist, stirbt. Nur die Consumer-Gruppe spürt es.</translation>
    </message>
    <message>
        <source>The broker that coordinates the consumer group is killed. It holds no replica of the topic. What stalls?</source>
        <translation>Der Broker, der die Consumer-Gruppe koordiniert, wird hart beendet. Er hat kein Replikat des Topics. Was steht still?</translation>
    </message>
    <message>
        <source>Writes.</source>
        <translation>Das Schreiben.</translation>
    </message>
    <message>
        <source>Reads.</source>
        <translation>Das Lesen.</translation>
    </message>
    <message>
        <source>The commits of offsets.</source>
        <translation>Die Commits der Offsets.</translation>
    </message>
    <message>
        <source>Otherwise its other roles would hide this one.</source>
        <translation>Sonst würden seine anderen Rollen diese verdecken.</translation>
    </message>
    <message>
        <source>It leads the partition of __consumer_offsets in which this group&apos;s offsets are kept.</source>
        <translation>Er führt die Partition von __consumer_offsets, in der die Offsets dieser Gruppe liegen.</translation>
    </message>
    <message>
        <source>The consumer goes on fetching from the topic&apos;s leader.</source>
        <translation>Der Consumer holt weiter Daten vom Leader des Topics.</translation>
    </message>
    <message>
        <source>The new leader of that partition loads the offsets and takes the group over.</source>
        <translation>Der neue Leader dieser Partition lädt die Offsets und übernimmt die Gruppe.</translation>
    </message>
    <message>
        <source>Commits stalled for {crash.commit_stall}. The longest gap in writes was {writer.write_gap}, and in reads {billing.read_gap}.</source>
        <translation>Die Commits standen {crash.commit_stall} still. Die längste Lücke betrug beim Schreiben {writer.write_gap} und beim Lesen {billing.read_gap}.</translation>
    </message>
    <message>
        <source>Had the consumer crashed in that time, its successor would have read those records again.</source>
        <translation>Wäre der Consumer in dieser Zeit abgestürzt, hätte sein Nachfolger diese Datensätze erneut gelesen.</translation>
    </message>
    <message>
        <source>A clean stop, and a crash</source>
        <translation>Sauberer Stopp und Absturz</translation>
    </message>
    <message>
        <source>SIGTERM beside kill -9, on the same leader.</source>
        <translation>SIGTERM neben kill -9, am selben Leader.</translation>
    </message>
    <message>
        <source>A leader is stopped with SIGTERM, and later killed with kill -9. Which stalls the writes for longer?</source>
        <translation>Ein Leader wird mit SIGTERM gestoppt und später mit kill -9 hart beendet. Was hält das Schreiben länger auf?</translation>
    </message>
    <message>
        <source>SIGTERM: shutting down takes time.</source>
        <translation>SIGTERM: Herunterfahren braucht Zeit.</translation>
    </message>
    <message>
        <source>kill -9: nobody is told.</source>
        <translation>kill -9: Niemand erfährt davon.</translation>
    </message>
    <message>
        <source>They are about the same.</source>
        <translation>Beides etwa gleich lang.</translation>
    </message>
    <message>
        <source>The broker asks the controller to move its leaderships before it goes.</source>
        <translation>Bevor der Broker geht, bittet er den Controller, seine Leader-Rollen neu zu vergeben.</translation>
    </message>
    <message>
        <source>The same broker leads again, so that the two can be compared.</source>
        <translation>Derselbe Broker führt wieder, damit sich beides vergleichen lässt.</translation>
    </message>
    <message>
        <source>The controller learns of this only from the heartbeats that stay away.</source>
        <translation>Der Controller erfährt davon nur durch die ausbleibenden Heartbeats.</translation>
    </message>
    <message>
        <source>After SIGTERM there was a new leader in {clean.election_gap}; after kill -9, in {crash.election_gap}. Electing is quick both times. Finding out is what takes long.</source>
        <translation>Nach SIGTERM gab es in {clean.election_gap} einen neuen Leader, nach kill -9 in {crash.election_gap}. Die Wahl geht beide Male schnell. Lange dauert das Erkennen.</translation>
    </message>
    <message>
        <source>So a rolling restart says little about how a cluster takes a crash.</source>
        <translation>Ein rollierender Neustart sagt also wenig darüber, wie ein Cluster einen Absturz verkraftet.</translation>
    </message>
    <message>
        <source>A follower that falls behind</source>
        <translation>Ein Follower fällt zurück</translation>
    </message>
    <message>
        <source>A live follower lags, leaves the ISR, and is passed over in the election.</source>
        <translation>Ein lebender Follower hinkt hinterher, verlässt die ISR und wird bei der Wahl übergangen.</translation>
    </message>
    <message>
        <source>The follower that is next in line is alive, but far behind. The leader dies. Who takes over?</source>
        <translation>Der Follower, der als Nächster an der Reihe ist, lebt, liegt aber weit zurück. Der Leader stirbt. Wer übernimmt?</translation>
    </message>
    <message>
        <source>The one that is next in line.</source>
        <translation>Der, der an der Reihe ist.</translation>
    </message>
    <message>
        <source>The other follower.</source>
        <translation>Der andere Follower.</translation>
    </message>
    <message>
        <source>It cannot fetch from the leader, but its heartbeats still reach the controller.</source>
        <translation>Er kann nichts vom Leader holen, aber seine Heartbeats erreichen den Controller noch.</translation>
    </message>
    <message>
        <source>The leader puts up with it for replica.lag.time.max.ms, 30 s by default.</source>
        <translation>Der Leader duldet das für replica.lag.time.max.ms, standardmäßig 30 s.</translation>
    </message>
    <message>
        <source>It is up and registered, and no longer in sync.</source>
        <translation>Er läuft und ist registriert, aber nicht mehr synchron.</translation>
    </message>
    <message>
        <source>Only a replica in the ISR is sure to have every acknowledged record.</source>
        <translation>Nur ein Replikat in der ISR hat sicher jeden bestätigten Datensatz.</translation>
    </message>
    <message>
        <source>The slow follower can fetch from the new leader, and catches up.</source>
        <translation>Der langsame Follower kann vom neuen Leader Daten holen und holt auf.</translation>
    </message>
    <message>
        <source>The follower was {behind.lag} records behind, while all {behind.brokers} brokers counted as alive. Being alive and being in sync are judged apart, the one by the controller and the other by the leader.</source>
        <translation>Der Follower lag {behind.lag} Datensätze zurück, während alle {behind.brokers} Broker als lebend galten. Ob jemand lebt und ob er synchron ist, wird getrennt beurteilt: das eine vom Controller, das andere vom Leader.</translation>
    </message>
    <message>
        <source>The new leader is number {afterwards.leader_rank} in the replica list. Number 2 was passed over.</source>
        <translation>Der neue Leader ist Nummer {afterwards.leader_rank} in der Replikatliste. Nummer 2 wurde übergangen.</translation>
    </message>
    <message>
        <source>Below the floor</source>
        <translation>Unter dem Minimum</translation>
    </message>
    <message>
        <source>With two brokers of three down, writes are refused, and nothing that was accepted is lost.</source>
        <translation>Fallen zwei von drei Brokern aus, wird das Schreiben abgelehnt, und nichts Angenommenes geht verloren.</translation>
    </message>
    <message>
        <source>Min ISR is 2. Both followers are stopped, and the leader is well. What happens to writes with acks=all?</source>
        <translation>Min-ISR ist 2. Beide Follower werden gestoppt, dem Leader geht es gut. Was geschieht mit Schreibvorgängen mit acks=all?</translation>
    </message>
    <message>
        <source>They go on: the leader is all of the ISR.</source>
        <translation>Sie gehen weiter: Der Leader ist die ganze ISR.</translation>
    </message>
    <message>
        <source>They are refused.</source>
        <translation>Sie werden abgelehnt.</translation>
    </message>
    <message>
        <source>They are acknowledged and later lost.</source>
        <translation>Sie werden bestätigt und gehen später verloren.</translation>
    </message>
    <message>
        <source>Two replicas in sync are still enough.</source>
        <translation>Zwei synchrone Replikate genügen noch.</translation>
    </message>
    <message>
        <source>Now the leader would be the only one to have a new record.</source>
        <translation>Jetzt hätte nur der Leader einen neuen Datensatz.</translation>
    </message>
    <message>
        <source>A write that was caught on its way times out first.</source>
        <translation>Ein Schreibvorgang, der gerade unterwegs war, läuft zuerst in den Timeout.</translation>
    </message>
    <message>
        <source>The log has stopped growing.</source>
        <translation>Das Log wächst nicht mehr.</translation>
    </message>
    <message>
        <source>With one broker down, writes went on. With two, {strict.errors.NOT_ENOUGH_REPLICAS} were refused with NOT_ENOUGH_REPLICAS.</source>
        <translation>Bei einem ausgefallenen Broker ging das Schreiben weiter. Bei zweien wurden {strict.errors.NOT_ENOUGH_REPLICAS} Schreibvorgänge mit NOT_ENOUGH_REPLICAS abgelehnt.</translation>
    </message>
    <message>
        <source>Kafka would rather refuse a write than promise two copies and have one. Of the {strict.acked} that it accepted, {strict.lost} were lost.</source>
        <translation>Kafka lehnt einen Schreibvorgang lieber ab, als zwei Kopien zu versprechen und nur eine zu haben. Von den {strict.acked} angenommenen gingen {strict.lost} verloren.</translation>
    </message>
    <message>
        <source>acks=0, 1 and all</source>
        <translation>acks=0, 1 und all</translation>
    </message>
    <message>
        <source>Three producers go through one fault. Two of them really lose records.</source>
        <translation>Drei Producer erleben dieselbe Störung. Zwei davon verlieren wirklich Datensätze.</translation>
    </message>
    <message>
        <source>The leader is cut off from the cluster, but its clients still reach it. Who loses records?</source>
        <translation>Der Leader ist vom Cluster abgeschnitten, aber seine Clients erreichen ihn noch. Wer verliert Datensätze?</translation>
    </message>
    <message>
        <source>Only acks=0.</source>
        <translation>Nur acks=0.</translation>
    </message>
    <message>
        <source>acks=0 and acks=1.</source>
        <translation>acks=0 und acks=1.</translation>
    </message>
    <message>
        <source>It goes on taking writes, which no follower can fetch.</source>
        <translation>Er nimmt weiter Schreibvorgänge an, die kein Follower holen kann.</translation>
    </message>
    <message>
        <source>The two logs now hold different records at the same offsets.</source>
        <translation>Die beiden Logs enthalten jetzt verschiedene Datensätze an denselben Offsets.</translation>
    </message>
    <message>
        <source>The old leader learns that it is a follower, and cuts its log back to match.</source>
        <translation>Der alte Leader erfährt, dass er Follower ist, und kürzt sein Log entsprechend.</translation>
    </message>
    <message>
        <source>acks=1 lost {acks-1.lost} records that it had been told were stored. acks=0 is missing {acks-0.missing}, and was never told anything.</source>
        <translation>acks=1 verlor {acks-1.lost} Datensätze, die ihm als gespeichert gemeldet worden waren. Bei acks=0 fehlen {acks-0.missing}, und ihm wurde nie etwas gemeldet.</translation>
    </message>
    <message>
        <source>acks=all lost {acks-all.lost}. The cut-off leader could not acknowledge its writes, so it waited {acks-all.write_gap} and sent them again to the new one.</source>
        <translation>acks=all verlor {acks-all.lost}. Der abgeschnittene Leader konnte seine Schreibvorgänge nicht bestätigen, also wartete der Producer {acks-all.write_gap} und sandte sie erneut an den neuen.</translation>
    </message>
    <message>
        <source>An unclean election</source>
        <translation>Eine unsaubere Wahl</translation>
    </message>
    <message>
        <source>Availability bought with acknowledged records, counted. Then the setting that refuses the bargain.</source>
        <translation>Verfügbarkeit, bezahlt mit bestätigten Datensätzen, nachgezählt. Dann die Einstellung, die diesen Handel ablehnt.</translation>
    </message>
    <message>
        <source>Min ISR is 1 and unclean election is on. Can a record that was acknowledged with acks=all be lost?</source>
        <translation>Min-ISR ist 1, und die unsaubere Wahl ist eingeschaltet. Kann ein mit acks=all bestätigter Datensatz verloren gehen?</translation>
    </message>
    <message>
        <source>No: that is what acks=all means.</source>
        <translation>Nein: Genau das bedeutet acks=all.</translation>
    </message>
    <message>
        <source>Yes, if the leader was all of the ISR.</source>
        <translation>Ja, wenn der Leader die ganze ISR war.</translation>
    </message>
    <message>
        <source>The ISR shrinks to the leader.</source>
        <translation>Die ISR schrumpft auf den Leader.</translation>
    </message>
    <message>
        <source>acks=all waits for the whole ISR, which is now one broker. It is no more than acks=1.</source>
        <translation>acks=all wartet auf die ganze ISR, und die ist jetzt ein Broker. Das ist nicht mehr als acks=1.</translation>
    </message>
    <message>
        <source>The newest records are on this broker and nowhere else.</source>
        <translation>Die neuesten Datensätze liegen auf diesem Broker und sonst nirgends.</translation>
    </message>
    <message>
        <source>They are out of date, but unclean election lets one of them lead.</source>
        <translation>Sie sind veraltet, aber die unsaubere Wahl lässt einen von ihnen führen.</translation>
    </message>
    <message>
        <source>The old leader must cut its log back to match the new one.</source>
        <translation>Der alte Leader muss sein Log kürzen, damit es zum neuen passt.</translation>
    </message>
    <message>
        <source>The ISR shrinks to the leader once more.</source>
        <translation>Die ISR schrumpft wieder auf den Leader.</translation>
    </message>
    <message>
        <source>A grey failure</source>
        <translation>Ein grauer Ausfall</translation>
    </message>
    <message>
        <source>A broker sends its heartbeats while clients cannot reach it. The cluster sees nothing wrong.</source>
        <translation>Ein Broker sendet seine Heartbeats, während Clients ihn nicht erreichen. Der Cluster bemerkt nichts.</translation>
    </message>
    <message>
        <source>Clients cannot reach the leader, but the controller and the followers can. When is a new leader elected?</source>
        <translation>Clients erreichen den Leader nicht, der Controller und die Follower aber schon. Wann wird ein neuer Leader gewählt?</translation>
    </message>
    <message>
        <source>After the broker&apos;s session has run out.</source>
        <translation>Wenn die Sitzung des Brokers abgelaufen ist.</translation>
    </message>
    <message>
        <source>After the producer&apos;s timeout.</source>
        <translation>Nach dem Timeout des Producers.</translation>
    </message>
    <message>
        <source>Never.</source>
        <translation>Nie.</translation>
    </message>
    <message>
        <source>A wrong firewall rule or a broken load balancer does this.</source>
        <translation>Eine falsche Firewall-Regel oder ein defekter Load Balancer bewirkt so etwas.</translation>
    </message>
    <message>
        <source>That is longer than a broker&apos;s session, and the ISR is still whole.</source>
        <translation>Das ist länger als eine Broker-Sitzung, und die ISR ist noch vollständig.</translation>
    </message>
    <message>
        <source>Nothing in Kafka would end this.</source>
        <translation>Nichts in Kafka würde das beenden.</translation>
    </message>
    <message>
        <source>Writes stood still for {grey.write_stall}, with {dark.isr} of 3 replicas in sync and no election. An alert on leaders or under-replicated partitions would have stayed quiet.</source>
        <translation>Das Schreiben stand {grey.write_stall} still, bei {dark.isr} von 3 synchronen Replikaten und ohne Wahl. Ein Alarm auf Leader oder unterreplizierte Partitionen wäre stumm geblieben.</translation>
    </message>
    <message>
        <source>The controller judges a broker by its heartbeats alone. This failure shows in the traffic, and best from where the clients are.</source>
        <translation>Der Controller beurteilt einen Broker allein nach seinen Heartbeats. Dieser Ausfall zeigt sich im Verkehr, am besten dort, wo die Clients sind.</translation>
    </message>
    <message>
        <source>The silent leader</source>
        <translation>Der stumme Leader</translation>
    </message>
    <message>
        <source>An election of seconds that a client with default timeouts feels for a minute, beside a tuned one.</source>
        <translation>Eine Wahl von Sekunden, die ein Client mit Standard-Timeouts eine Minute lang spürt, neben einem abgestimmten.</translation>
    </message>
    <message>
        <source>The leader&apos;s network goes silent, and a new leader is elected within ten seconds. When does a librdkafka producer with default settings write again?</source>
        <translation>Das Netz des Leaders verstummt, und binnen zehn Sekunden wird ein neuer Leader gewählt. Wann schreibt ein librdkafka-Producer mit Standardeinstellungen wieder?</translation>
    </message>
    <message>
        <source>Right after the election.</source>
        <translation>Gleich nach der Wahl.</translation>
    </message>
    <message>
        <source>After about a minute.</source>
        <translation>Nach etwa einer Minute.</translation>
    </message>
    <message>
        <source>Only once the old leader is back.</source>
        <translation>Erst wenn der alte Leader zurück ist.</translation>
    </message>
    <message>
        <source>Its packets vanish. Unlike a crash, that closes no connection.</source>
        <translation>Seine Pakete verschwinden. Anders als ein Absturz schließt das keine Verbindung.</translation>
    </message>
    <message>
        <source>There is a new leader. The default client is still waiting for the old one&apos;s answer.</source>
        <translation>Es gibt einen neuen Leader. Der Standard-Client wartet noch auf die Antwort des alten.</translation>
    </message>
    <message>
        <source>We want to ask the old leader what it believes, without letting it hear the news.</source>
        <translation>Wir wollen den alten Leader fragen, was er glaubt, ohne dass er die Neuigkeit erfährt.</translation>
    </message>
    <message>
        <source>Clients can reach it again. The cluster still cannot.</source>
        <translation>Clients erreichen ihn wieder. Der Cluster noch immer nicht.</translation>
    </message>
    <message>
        <source>Nobody has been able to tell it otherwise.</source>
        <translation>Niemand konnte ihm etwas anderes sagen.</translation>
    </message>
    <message>
        <source>The election took {silence.election_gap}. The tuned client stalled for {tuned.write_gap}, and the default one for {default.write_gap}, because only socket.timeout.ms makes it give up on a silent broker.</source>
        <translation>Die Wahl dauerte {silence.election_gap}. Der abgestimmte Client spürte {tuned.write_gap}, der Standard-Client {default.write_gap}, denn erst socket.timeout.ms lässt ihn einen stummen Broker aufgeben.</translation>
    </message>
    <message>
        <source>{asked.claimants} brokers believed that they led. With acks=all that does no harm, since the old one has no followers to confirm a write.</source>
        <translation>{asked.claimants} Broker hielten sich für den Leader. Mit acks=all schadet das nicht, da der alte keine Follower hat, die einen Schreibvorgang bestätigen.</translation>
    </message>
    <message>
        <source>One copy of the offsets</source>
        <translation>Eine Kopie der Offsets</translation>
    </message>
    <message>
        <source>With __consumer_offsets on one broker, one crash stops every group. Repair it, and crash again.</source>
        <translation>Liegt __consumer_offsets auf einem Broker, stoppt ein Absturz jede Gruppe. Reparieren und erneut abstürzen lassen.</translation>
    </message>
    <message>
        <source>The topic is on brokers 1 and 2. The only copy of __consumer_offsets is on broker 3, which crashes. What stops?</source>
        <translation>Das Topic liegt auf den Brokern 1 und 2. Die einzige Kopie von __consumer_offsets liegt auf Broker 3, und der stürzt ab. Was stoppt?</translation>
    </message>
    <message>
        <source>Nothing: the topic is whole.</source>
        <translation>Nichts: Das Topic ist vollständig.</translation>
    </message>
    <message>
        <source>Producers.</source>
        <translation>Die Producer.</translation>
    </message>
    <message>
        <source>Every consumer group.</source>
        <translation>Jede Consumer-Gruppe.</translation>
    </message>
    <message>
        <source>A cluster ends up like this if it began as one broker with Kafka&apos;s sample settings, and grew later.</source>
        <translation>So endet ein Cluster, der als einzelner Broker mit Kafkas Beispieleinstellungen begann und später wuchs.</translation>
    </message>
    <message>
        <source>It coordinates every group, and nobody can take over.</source>
        <translation>Er koordiniert jede Gruppe, und niemand kann übernehmen.</translation>
    </message>
    <message>
        <source>The consumers read on until their sessions end, and then cannot rejoin.</source>
        <translation>Die Consumer lesen weiter, bis ihre Sitzungen enden, und können dann nicht neu beitreten.</translation>
    </message>
    <message>
        <source>Records pile up unread.</source>
        <translation>Datensätze stauen sich ungelesen.</translation>
    </message>
    <message>
        <source>The repair is a reassignment. Changing the broker&apos;s setting would do nothing, and no offset is deleted.</source>
        <translation>Die Reparatur ist eine Neuzuweisung. Die Broker-Einstellung zu ändern, bewirkte nichts, und kein Offset wird gelöscht.</translation>
    </message>
    <message>
        <source>The same crash.</source>
        <translation>Derselbe Absturz.</translation>
    </message>
    <message>
        <source>Other brokers now coordinate the groups.</source>
        <translation>Jetzt koordinieren andere Broker die Gruppen.</translation>
    </message>
    <message>
        <source>With one copy, {stopped.acked} records were written in three seconds and {stopped.read} were read, from a topic that was perfectly healthy.</source>
        <translation>Mit einer Kopie wurden in drei Sekunden {stopped.acked} Datensätze geschrieben und {stopped.read} gelesen, bei einem völlig gesunden Topic.</translation>
    </message>
    <message>
        <source>After the repair, {three-copies.coordinator_moves} groups got a new coordinator, and read {carried-on.read} records in the same time.</source>
        <translation>Nach der Reparatur erhielten {three-copies.coordinator_moves} Gruppen einen neuen Koordinator und lasen in derselben Zeit {carried-on.read} Datensätze.</translation>
    </message>
    <message>
        <source>The assignment race</source>
        <translation>Der Wettlauf um die Zuweisung</translation>
    </message>
    <message>
        <source>Why a new consumer misses the record that was sent just after it began to listen.</source>
        <translation>Warum ein neuer Consumer den Datensatz verpasst, der gesendet wurde, kurz nachdem er zu lauschen begann.</translation>
    </message>
    <message>
        <source>A test starts a consumer with auto.offset.reset=latest, and then sends a record. Which call makes sure that it arrives?</source>
        <translation>Ein Test startet einen Consumer mit auto.offset.reset=latest und sendet dann einen Datensatz. Welcher Aufruf stellt sicher, dass er ankommt?</translation>
    </message>
    <message>
        <source>subscribe.</source>
        <translation>subscribe.</translation>
    </message>
    <message>
        <source>assign.</source>
        <translation>assign.</translation>
    </message>
    <message>
        <source>Neither.</source>
        <translation>Keiner von beiden.</translation>
    </message>
    <message>
        <source>The call returns at once. Joining the group and looking up the end of the log come later.</source>
        <translation>Der Aufruf kehrt sofort zurück. Der Beitritt zur Gruppe und die Abfrage des Log-Endes folgen später.</translation>
    </message>
    <message>
        <source>There is no group to join, but the end of the log is still looked up later.</source>
        <translation>Es gibt keinen Gruppenbeitritt, aber das Log-Ende wird trotzdem erst später abgefragt.</translation>
    </message>
    <message>
        <source>The start of the log does not move.</source>
        <translation>Der Anfang des Logs bewegt sich nicht.</translation>
    </message>
    <message>
        <source>Start from the earliest offset, or wait until the consumer knows its offset. Having the assignment is not yet that.</source>
        <translation>Beginnen Sie beim frühesten Offset oder warten Sie, bis der Consumer seinen Offset kennt. Die Zuweisung zu haben, heißt das noch nicht.</translation>
    </message>
    <message>
        <source>With latest, a record sent right after the call was missed {subscribe-latest.sent_after} times of {subscribe-latest.trials} with subscribe, and {assign-latest.sent_after} with assign. The consumers were ready after {subscribe-latest.ready} and {assign-latest.ready}.</source>
        <translation>Mit latest wurde ein direkt nach dem Aufruf gesendeter Datensatz bei subscribe in {subscribe-latest.sent_after} von {subscribe-latest.trials} Fällen verpasst, bei assign in {assign-latest.sent_after}. Die Consumer waren nach {subscribe-latest.ready} und {assign-latest.ready} bereit.</translation>
    </message>
    <message>
        <source>Waiting for the assignment still missed {subscribe-latest.sent_assigned} and {assign-latest.sent_assigned}. &quot;Latest&quot; means the end of the log when the consumer gets round to asking.</source>
        <translation>Auch mit Warten auf die Zuweisung wurden {subscribe-latest.sent_assigned} und {assign-latest.sent_assigned} verpasst. „Latest“ meint das Ende des Logs in dem Moment, in dem der Consumer zum Fragen kommt.</translation>
    </message>
    <message>
        <source>A zone goes dark</source>
        <translation>Eine Zone fällt aus</translation>
    </message>
    <message>
        <source>A broker and a controller fall together, with their zone.</source>
        <translation>Ein Broker und ein Controller fallen gemeinsam mit ihrer Zone aus.</translation>
    </message>
    <message>
        <source>Replicas and controllers are spread over three zones. One zone is lost. What happens to writes?</source>
        <translation>Replikate und Controller sind auf drei Zonen verteilt. Eine Zone fällt aus. Was geschieht mit Schreibvorgängen?</translation>
    </message>
    <message>
        <source>A third of the partitions stay offline.</source>
        <translation>Ein Drittel der Partitionen bleibt offline.</translation>
    </message>
    <message>
        <source>All pause, and all go on.</source>
        <translation>Alle stocken, und alle gehen weiter.</translation>
    </message>
    <message>
        <source>Each partition and the quorum have one member there.</source>
        <translation>Jede Partition und das Quorum haben dort ein Mitglied.</translation>
    </message>
    <message>
        <source>Two controllers of three are a majority.</source>
        <translation>Zwei von drei Controllern sind eine Mehrheit.</translation>
    </message>
    <message>
        <source>There is no replica left to spare.</source>
        <translation>Kein Replikat ist mehr in Reserve.</translation>
    </message>
    <message>
        <source>Writes paused for {outage.write_stall} on every partition, since each had its leader or a follower in that zone. Then they went on with {two-zones.isr} replicas in sync.</source>
        <translation>Das Schreiben stockte {outage.write_stall} auf jeder Partition, da jede ihren Leader oder einen Follower in dieser Zone hatte. Dann ging es mit {two-zones.isr} synchronen Replikaten weiter.</translation>
    </message>
    <message>
        <source>With two zones, one of them would hold two replicas of three, and its loss would stop the writes.</source>
        <translation>Bei zwei Zonen hätte eine davon zwei der drei Replikate, und ihr Ausfall würde das Schreiben stoppen.</translation>
    </message>
    <message>
        <source>The worst case</source>
        <translation>Der schlimmste Fall</translation>
    </message>
    <message>
        <source>One node is controller, leader and coordinator, and dies.</source>
        <translation>Ein Knoten ist Controller, Leader und Koordinator und stirbt.</translation>
    </message>
    <message>
        <source>The node that dies is controller, leader and coordinator. Which role is filled first?</source>
        <translation>Der Knoten, der stirbt, ist Controller, Leader und Koordinator. Welche Rolle wird zuerst besetzt?</translation>
    </message>
    <message>
        <source>The leader.</source>
        <translation>Der Leader.</translation>
    </message>
    <message>
        <source>The controller.</source>
        <translation>Der Controller.</translation>
    </message>
    <message>
        <source>The coordinator.</source>
        <translation>Der Koordinator.</translation>
    </message>
    <message>
        <source>Sooner or later this happens by chance.</source>
        <translation>Früher oder später geschieht das durch Zufall.</translation>
    </message>
    <message>
        <source>The node that would notice a dead leader is the one that died.</source>
        <translation>Gestorben ist gerade der Knoten, der einen toten Leader bemerken würde.</translation>
    </message>
    <message>
        <source>The quorum is lost</source>
        <translation>Das Quorum geht verloren</translation>
    </message>
    <message>
        <source>Two of three combined nodes die. Writes time out instead of being refused.</source>
        <translation>Zwei von drei kombinierten Knoten sterben. Schreibvorgänge laufen in den Timeout, statt abgelehnt zu werden.</translation>
    </message>
    <message>
        <source>Each node is broker and controller. Both followers are killed, and the leader lives. What does the ISR show?</source>
        <translation>Jeder Knoten ist Broker und Controller. Beide Follower werden hart beendet, der Leader lebt. Was zeigt die ISR?</translation>
    </message>
    <message>
        <source>The leader alone.</source>
        <translation>Nur den Leader.</translation>
    </message>
    <message>
        <source>All three replicas.</source>
        <translation>Alle drei Replikate.</translation>
    </message>
    <message>
        <source>They take two of the three controllers with them.</source>
        <translation>Sie nehmen zwei der drei Controller mit.</translation>
    </message>
    <message>
        <source>Only the controller can shrink an ISR, and one voter of three is no majority.</source>
        <translation>Nur der Controller kann eine ISR verkleinern, und eine von drei Stimmen ist keine Mehrheit.</translation>
    </message>
    <message>
        <source>The cluster can decide nothing until a second voter is back.</source>
        <translation>Der Cluster kann nichts entscheiden, bis ein zweiter Stimmberechtigter zurück ist.</translation>
    </message>
    <message>
        <source>The ISR went on showing {frozen.isr} replicas, two of them dead. So the leader took the writes and waited for its followers. {frozen.unknown} timed out, and {frozen.rejected} were refused.</source>
        <translation>Die ISR zeigte weiter {frozen.isr} Replikate, zwei davon tot. Also nahm der Leader die Schreibvorgänge an und wartete auf seine Follower. {frozen.unknown} liefen in den Timeout, und {frozen.rejected} wurden abgelehnt.</translation>
    </message>
    <message>
        <source>A timeout is not a refusal. {strict.unknown_stored} of the writes that timed out are in the log all the same.</source>
        <translation>Ein Timeout ist keine Ablehnung. {strict.unknown_stored} der Schreibvorgänge mit Timeout stehen trotzdem im Log.</translation>
    </message>
    <message>
        <source>The role matrix</source>
        <translation>Die Rollenmatrix</translation>
    </message>
    <message>
        <source>Every mix of controller, leader and coordinator on one lost node, and then two lost nodes.</source>
        <translation>Jede Kombination aus Controller, Leader und Koordinator auf einem ausgefallenen Knoten, dann zwei ausgefallene Knoten.</translation>
    </message>
    <message>
        <source>A node that holds some of the three roles dies. Which roles change hands?</source>
        <translation>Ein Knoten mit einigen der drei Rollen stirbt. Welche Rollen wechseln?</translation>
    </message>
    <message>
        <source>Just those that it held.</source>
        <translation>Genau die, die er hatte.</translation>
    </message>
    <message>
        <source>The leader always; the others sometimes.</source>
        <translation>Der Leader immer, die anderen manchmal.</translation>
    </message>
    <message>
        <source>One voter of three can elect nobody.</source>
        <translation>Eine von drei Stimmen kann niemanden wählen.</translation>
    </message>
    <message>
        <source>Every role stays with a dead node.</source>
        <translation>Jede Rolle bleibt bei einem toten Knoten.</translation>
    </message>
    <message>
        <source>Each role moved just when its holder died. Even a node with none of them stalled the writes for {follower-only.write_stall}, as it was in the ISR. The leader cost {leader.write_stall}, and all three roles {all-three.write_stall}.</source>
        <translation>Jede Rolle wechselte genau dann, wenn ihr Inhaber starb. Selbst ein Knoten ohne eine davon hielt das Schreiben {follower-only.write_stall} auf, da er in der ISR war. Der Leader kostete {leader.write_stall}, alle drei Rollen {all-three.write_stall}.</translation>
    </message>
    <message>
        <source>With two nodes lost, nothing moved, and {two-lost.acked} writes were acknowledged until they were back.</source>
        <translation>Bei zwei ausgefallenen Knoten wechselte nichts, und bis zu ihrer Rückkehr wurden {two-lost.acked} Schreibvorgänge bestätigt.</translation>
    </message>
    <message>
        <source>The write boundary</source>
        <translation>Die Schreibgrenze</translation>
    </message>
    <message>
        <source>Where writes stop, what the caller is told, and how it gets all 240 settlements stored afterwards.</source>
        <translation>Wo das Schreiben stoppt, was der Aufrufer erfährt und wie er danach alle 240 Zahlungen gespeichert bekommt.</translation>
    </message>
    <message>
        <source>Min ISR is 2, and both followers are stopped. What is an idempotent producer with acks=all told?</source>
        <translation>Min-ISR ist 2, und beide Follower werden gestoppt. Was erfährt ein idempotenter Producer mit acks=all?</translation>
    </message>
    <message>
        <source>That the write succeeded.</source>
        <translation>Dass das Schreiben gelungen ist.</translation>
    </message>
    <message>
        <source>That there are not enough replicas.</source>
        <translation>Dass es nicht genug Replikate gibt.</translation>
    </message>
    <message>
        <source>Only that its time ran out.</source>
        <translation>Nur, dass seine Zeit abgelaufen ist.</translation>
    </message>
    <message>
        <source>Every id and the final balances are already in the run file.</source>
        <translation>Jede ID und die Endsalden stehen schon in der Laufdatei.</translation>
    </message>
    <message>
        <source>The producer retries until its time is up, and the caller keeps each request.</source>
        <translation>Der Producer wiederholt, bis seine Zeit um ist, und der Aufrufer bewahrt jede Anfrage auf.</translation>
    </message>
    <message>
        <source>With retries=0, the broker&apos;s answer comes through.</source>
        <translation>Mit retries=0 kommt die Antwort des Brokers durch.</translation>
    </message>
    <message>
        <source>A failed send never counts as accepted.</source>
        <translation>Ein fehlgeschlagener Sendevorgang gilt nie als angenommen.</translation>
    </message>
    <message>
        <source>Each request has the same business id as before.</source>
        <translation>Jede Anfrage hat dieselbe fachliche ID wie zuvor.</translation>
    </message>
    <message>
        <source>Writes stop as soon as a broker is down.</source>
        <translation>Das Schreiben stoppt, sobald ein Broker ausfällt.</translation>
    </message>
    <message>
        <source>The producer&apos;s error tells why a write failed.</source>
        <translation>Der Fehler des Producers sagt, warum ein Schreibvorgang scheiterte.</translation>
    </message>
    <message>
        <source>Treat a timeout as unknown, and alert on partitions below min ISR.</source>
        <translation>Behandeln Sie einen Timeout als unbekannten Ausgang, und alarmieren Sie bei Partitionen unter Min-ISR.</translation>
    </message>
    <message>
        <source>Once the brokers are back, the books are right.</source>
        <translation>Sobald die Broker zurück sind, stimmen die Bücher.</translation>
    </message>
    <message>
        <source>Keep each request until it is acknowledged, retry it with the same id, and reconcile after an outage.</source>
        <translation>Bewahren Sie jede Anfrage bis zur Bestätigung auf, wiederholen Sie sie mit derselben ID und gleichen Sie nach einem Ausfall ab.</translation>
    </message>
    <message>
        <source>With two brokers down, {two-down.unknown} sends timed out. A timeout does not say whether the record was stored, so the caller kept them. The producer with retries=0 was told NOT_ENOUGH_REPLICAS {reason.errors.NOT_ENOUGH_REPLICAS} times.</source>
        <translation>Bei zwei ausgefallenen Brokern liefen {two-down.unknown} Sendevorgänge in den Timeout. Ein Timeout sagt nicht, ob der Datensatz gespeichert wurde, also bewahrte der Aufrufer sie auf. Der Producer mit retries=0 erhielt {reason.errors.NOT_ENOUGH_REPLICAS}-mal NOT_ENOUGH_REPLICAS.</translation>
    </message>
    <message>
        <source>When the brokers were back, {before-retry.missing} settlements were still missing. After the retry the log had {final.stored} of {final.events}, with {final.duplicated} duplicates.</source>
        <translation>Als die Broker zurück waren, fehlten noch {before-retry.missing} Zahlungen. Nach der Wiederholung enthielt das Log {final.stored} von {final.events}, mit {final.duplicated} Duplikaten.</translation>
    </message>
    <message>
        <source>The lost acknowledgement</source>
        <translation>Die verlorene Bestätigung</translation>
    </message>
    <message>
        <source>A batch that is sent again is stored twice, unless the producer is idempotent. After a restart, even that does not help.</source>
        <translation>Ein erneut gesendeter Batch wird doppelt gespeichert, außer der Producer ist idempotent. Nach einem Neustart hilft selbst das nicht.</translation>
    </message>
    <message>
        <source>An application with an idempotent producer restarts, and sends a settlement that it was not sure of. What catches the duplicate?</source>
        <translation>Eine Anwendung mit idempotentem Producer startet neu und sendet eine Zahlung, bei der sie unsicher war. Was fängt das Duplikat ab?</translation>
    </message>
    <message>
        <source>The broker.</source>
        <translation>Der Broker.</translation>
    </message>
    <message>
        <source>The producer.</source>
        <translation>Der Producer.</translation>
    </message>
    <message>
        <source>Only a consumer that knows the settlement&apos;s id.</source>
        <translation>Nur ein Consumer, der die ID der Zahlung kennt.</translation>
    </message>
    <message>
        <source>The leader stores what it gets, but its answers are thrown away.</source>
        <translation>Der Leader speichert, was er bekommt, aber seine Antworten werden verworfen.</translation>
    </message>
    <message>
        <source>Both producers give up on their connections.</source>
        <translation>Beide Producer geben ihre Verbindungen auf.</translation>
    </message>
    <message>
        <source>They connect again and repeat what was not acknowledged.</source>
        <translation>Sie verbinden sich neu und wiederholen, was nicht bestätigt wurde.</translation>
    </message>
    <message>
        <source>The broker knows each batch by its producer&apos;s id and a sequence number.</source>
        <translation>Der Broker erkennt jeden Batch an der ID seines Producers und einer Sequenznummer.</translation>
    </message>
    <message>
        <source>As an application would that died before it had noted the receipts. Its new producer has a new id.</source>
        <translation>So wie eine Anwendung, die starb, bevor sie die Quittungen vermerkt hatte. Ihr neuer Producer hat eine neue ID.</translation>
    </message>
    <message>
        <source>One acknowledgement means one record.</source>
        <translation>Eine Bestätigung bedeutet einen Datensatz.</translation>
    </message>
    <message>
        <source>Turn idempotence on in every producer.</source>
        <translation>Schalten Sie in jedem Producer die Idempotenz ein.</translation>
    </message>
    <message>
        <source>An idempotent producer rules out duplicates.</source>
        <translation>Ein idempotenter Producer schließt Duplikate aus.</translation>
    </message>
    <message>
        <source>Give each event a business id, and have consumers apply each id once.</source>
        <translation>Geben Sie jedem Ereignis eine fachliche ID und lassen Sie Consumer jede ID nur einmal anwenden.</translation>
    </message>
    <message>
        <source>Both producers sent records again, {plain-receipts.resent} and {idempotent-receipts.resent}. The plain one left {plain-log.duplicated} duplicate settlements, and the idempotent one {idempotent-log.duplicated}.</source>
        <translation>Beide Producer sandten Datensätze erneut, {plain-receipts.resent} und {idempotent-receipts.resent}. Der einfache hinterließ {plain-log.duplicated} doppelte Zahlungen, der idempotente {idempotent-log.duplicated}.</translation>
    </message>
    <message>
        <source>The restarted producer left {after-restart.duplicated}, for Kafka took it for another. Applied blindly, they make {after-restart.wrong_without_ids} balances wrong; applied once for each business id, {after-restart.wrong}.</source>
        <translation>Der neu gestartete Producer hinterließ {after-restart.duplicated}, denn Kafka hielt ihn für einen anderen. Blind angewandt, verfälschen sie {after-restart.wrong_without_ids} Salden; einmal je fachlicher ID angewandt, {after-restart.wrong}.</translation>
    </message>
    <message>
        <source>The expired replay</source>
        <translation>Zu spät zum Nachlesen</translation>
    </message>
    <message>
        <source>A consumer was paused for longer than the retention. No reset brings the records back; a snapshot may.</source>
        <translation>Ein Consumer pausierte länger als die Retention. Kein Reset bringt die Datensätze zurück; ein Snapshot vielleicht.</translation>
    </message>
    <message>
        <source>Retention has removed records that a paused consumer had not read. What happens when it starts again?</source>
        <translation>Die Retention hat Datensätze entfernt, die ein pausierter Consumer nicht gelesen hatte. Was geschieht, wenn er wieder startet?</translation>
    </message>
    <message>
        <source>It stops with an error.</source>
        <translation>Er stoppt mit einem Fehler.</translation>
    </message>
    <message>
        <source>It gets them after a reset to offset 0.</source>
        <translation>Er bekommt sie nach einem Reset auf Offset 0.</translation>
    </message>
    <message>
        <source>It goes on without them.</source>
        <translation>Er macht ohne sie weiter.</translation>
    </message>
    <message>
        <source>Then it is paused.</source>
        <translation>Dann wird die Gruppe pausiert.</translation>
    </message>
    <message>
        <source>A second group keeps reading.</source>
        <translation>Eine zweite Gruppe liest weiter.</translation>
    </message>
    <message>
        <source>Three seconds stand in for a week. Afterwards the topic gets its own retention back.</source>
        <translation>Drei Sekunden stehen für eine Woche. Danach erhält das Topic seine eigene Retention zurück.</translation>
    </message>
    <message>
        <source>It reaches 20 records into what is left of the log.</source>
        <translation>Er reicht 20 Datensätze in den Rest des Logs hinein.</translation>
    </message>
    <message>
        <source>Its offset is no longer in the log, so auto.offset.reset=earliest applies.</source>
        <translation>Der Offset der Gruppe liegt nicht mehr im Log, also greift auto.offset.reset=earliest.</translation>
    </message>
    <message>
        <source>The snapshot holds the ids that it has applied.</source>
        <translation>Der Snapshot enthält die bereits angewandten IDs.</translation>
    </message>
    <message>
        <source>A consumer that has caught up has read everything.</source>
        <translation>Ein Consumer, der aufgeholt hat, hat alles gelesen.</translation>
    </message>
    <message>
        <source>Alert before a group&apos;s offset falls behind the start of the log.</source>
        <translation>Alarmieren Sie, bevor der Offset einer Gruppe hinter den Anfang des Logs zurückfällt.</translation>
    </message>
    <message>
        <source>We can always replay from offset 0.</source>
        <translation>Wir können immer ab Offset 0 neu einspielen.</translation>
    </message>
    <message>
        <source>Any snapshot will do.</source>
        <translation>Jeder Snapshot genügt.</translation>
    </message>
    <message>
        <source>Take snapshots more often than the retention period, with their offsets, and check those against the log before a restore.</source>
        <translation>Erstellen Sie Snapshots samt Offsets in kürzeren Abständen als die Retention, und prüfen Sie die Offsets vor dem Wiederherstellen gegen das Log.</translation>
    </message>
    <message>
        <source>The paused group went on without {resumed.gone} settlements, and had {resumed.wrong} balances wrong. After a reset to offset 0, its first record was still the one at offset {after-reset.first_offset}.</source>
        <translation>Die pausierte Gruppe machte ohne {resumed.gone} Zahlungen weiter und hatte {resumed.wrong} falsche Salden. Nach einem Reset auf Offset 0 war ihr erster Datensatz immer noch der bei Offset {after-reset.first_offset}.</translation>
    </message>
    <message>
        <source>The older snapshot left a hole of {too-old.gone} records. The newer one overlapped the log by {restored.repeated}, of which {restored.twice} were applied twice, and had {restored.wrong} balances wrong.</source>
        <translation>Der ältere Snapshot ließ ein Loch von {too-old.gone} Datensätzen. Der neuere überlappte das Log um {restored.repeated}, von denen {restored.twice} doppelt angewandt wurden, und hatte {restored.wrong} falsche Salden.</translation>
    </message>
    <message>
        <source>The tombstone and the rebuild</source>
        <translation>Tombstone und Neuaufbau</translation>
    </message>
    <message>
        <source>A view that is built from a compacted topic forgets a deleted customer only if the build is quick enough.</source>
        <translation>Eine aus einem kompaktierten Topic aufgebaute Sicht vergisst einen gelöschten Kunden nur, wenn der Aufbau schnell genug ist.</translation>
    </message>
    <message>
        <source>A build has read a customer&apos;s values, and then takes longer than delete.retention.ms to reach the deletion. What does the view hold?</source>
        <translation>Ein Aufbau hat die Werte eines Kunden gelesen und braucht dann länger als delete.retention.ms bis zur Löschung. Was enthält die Sicht?</translation>
    </message>
    <message>
        <source>Nothing of that customer.</source>
        <translation>Nichts von diesem Kunden.</translation>
    </message>
    <message>
        <source>The customer&apos;s last value, for good.</source>
        <translation>Den letzten Wert des Kunden, für immer.</translation>
    </message>
    <message>
        <source>Nothing. The build fails.</source>
        <translation>Nichts. Der Aufbau scheitert.</translation>
    </message>
    <message>
        <source>One customer has two values and then a tombstone.</source>
        <translation>Ein Kunde hat zwei Werte und dann einen Tombstone.</translation>
    </message>
    <message>
        <source>It reads the customer&apos;s values, waits until the cleaner is seen to have removed them, and reads on.</source>
        <translation>Der Aufbau liest die Werte des Kunden, wartet, bis der Cleaner sie nachweislich entfernt hat, und liest weiter.</translation>
    </message>
    <message>
        <source>This one waits until the tombstone has gone too, which takes delete.retention.ms.</source>
        <translation>Dieser wartet, bis auch der Tombstone weg ist; das dauert delete.retention.ms.</translation>
    </message>
    <message>
        <source>A build that begins now meets neither the values nor the tombstone.</source>
        <translation>Ein Aufbau, der jetzt beginnt, trifft weder auf die Werte noch auf den Tombstone.</translation>
    </message>
    <message>
        <source>Reading a compacted topic from its start always gives the current state.</source>
        <translation>Ein kompaktiertes Topic von Anfang an zu lesen, ergibt immer den aktuellen Zustand.</translation>
    </message>
    <message>
        <source>Set delete.retention.ms above the slowest rebuild, and throw away a build that took longer.</source>
        <translation>Setzen Sie delete.retention.ms höher als den langsamsten Neuaufbau, und verwerfen Sie einen Aufbau, der länger gedauert hat.</translation>
    </message>
    <message>
        <source>The quick build took {quick.build_time}, against a delete.retention.ms of {quick.tombstone_time}. The cleaner removed {quick.cleaned} records meanwhile, but the build still met the tombstone, and had {quick.ghosts} deleted customers left.</source>
        <translation>Der schnelle Aufbau dauerte {quick.build_time}, bei delete.retention.ms von {quick.tombstone_time}. Der Cleaner entfernte währenddessen {quick.cleaned} Datensätze, aber der Aufbau traf noch auf den Tombstone und behielt {quick.ghosts} gelöschte Kunden.</translation>
    </message>
    <message>
        <source>The slow one took {slow.build_time}, read {slow.tombstones} tombstones, and kept {slow.ghosts}. No later record will tell it of that deletion.</source>
        <translation>Der langsame dauerte {slow.build_time}, las {slow.tombstones} Tombstones und behielt an gelöschten Kunden: {slow.ghosts}. Kein späterer Datensatz wird ihm diese Löschung mitteilen.</translation>
    </message>
    <message>
        <source>Rekey and reset</source>
        <translation>Schlüsselwechsel und Reset</translation>
    </message>
    <message>
        <source>One tenant overloads one partition. Move to a better key, prove the copy, and replay a narrow range safely.</source>
        <translation>Ein Mandant überlastet eine Partition. Auf einen besseren Schlüssel wechseln, die Kopie nachweisen und einen schmalen Bereich sicher neu einspielen.</translation>
    </message>
    <message>
        <source>One tenant owns 80% of the writes, and the key is the tenant. How long do three consumers take to catch up?</source>
        <translation>Von einem Mandanten stammen 80 % der Schreibvorgänge, und der Schlüssel ist der Mandant. Wie lange brauchen drei Consumer zum Aufholen?</translation>
    </message>
    <message>
        <source>A third of what one takes.</source>
        <translation>Ein Drittel der Zeit, die einer braucht.</translation>
    </message>
    <message>
        <source>Nearly as long as one takes.</source>
        <translation>Fast so lange wie einer.</translation>
    </message>
    <message>
        <source>As long as the average partition takes.</source>
        <translation>So lange wie die durchschnittliche Partition.</translation>
    </message>
    <message>
        <source>Each partition is read by one member only.</source>
        <translation>Jede Partition wird von nur einem Mitglied gelesen.</translation>
    </message>
    <message>
        <source>Order matters within an invoice, so the invoice is the smallest key that keeps it.</source>
        <translation>Die Reihenfolge zählt innerhalb einer Rechnung, also ist die Rechnung der kleinste Schlüssel, der sie wahrt.</translation>
    </message>
    <message>
        <source>If one invoice differs, a cutover is not safe, and the run fails.</source>
        <translation>Weicht eine Rechnung ab, ist die Umstellung nicht sicher, und der Lauf besteht nicht.</translation>
    </message>
    <message>
        <source>This is the cutover. The members stay.</source>
        <translation>Das ist die Umstellung. Die Mitglieder bleiben.</translation>
    </message>
    <message>
        <source>Say that a bug has mishandled the last 20 settlements of one partition.</source>
        <translation>Angenommen, ein Fehler hat die letzten 20 Zahlungen einer Partition falsch verarbeitet.</translation>
    </message>
    <message>
        <source>The members are still there.</source>
        <translation>Die Mitglieder sind noch da.</translation>
    </message>
    <message>
        <source>The old offsets go into the run file, so they can be put back.</source>
        <translation>Die alten Offsets kommen in die Laufdatei, damit sie sich wiederherstellen lassen.</translation>
    </message>
    <message>
        <source>One member first, so that a mistake stays small.</source>
        <translation>Zuerst nur ein Mitglied, damit ein Fehler klein bleibt.</translation>
    </message>
    <message>
        <source>The average shows how busy the partitions are.</source>
        <translation>Der Durchschnitt zeigt, wie ausgelastet die Partitionen sind.</translation>
    </message>
    <message>
        <source>Watch the busiest partition, and key by the smallest thing whose order matters.</source>
        <translation>Beobachten Sie die vollste Partition und wählen Sie als Schlüssel die kleinste Einheit, deren Reihenfolge zählt.</translation>
    </message>
    <message>
        <source>A consumer meets each settlement once.</source>
        <translation>Ein Consumer sieht jede Zahlung einmal.</translation>
    </message>
    <message>
        <source>Before a reset, stop the group, record its offsets, and make sure that it can take a replay.</source>
        <translation>Stoppen Sie vor einem Reset die Gruppe, halten Sie ihre Offsets fest und stellen Sie sicher, dass sie ein erneutes Einspielen verträgt.</translation>
    </message>
    <message>
        <source>Keyed by tenant, the average partition took {skewed.average_time}, but one had {skewed.hottest_share} of the writes and took {skewed.hottest_time}. Keyed by invoice, the busiest had {spread.hottest_share} and took {spread.hottest_time}.</source>
        <translation>Mit dem Mandanten als Schlüssel brauchte die durchschnittliche Partition {skewed.average_time}, aber eine hatte {skewed.hottest_share} der Schreibvorgänge und brauchte {skewed.hottest_time}. Mit der Rechnung als Schlüssel hatte die vollste {spread.hottest_share} und brauchte {spread.hottest_time}.</translation>
    </message>
    <message>
        <source>Of {cutover.subjects} invoices, {cutover.mismatched} differed before the cutover. The reset made one member read {cohort.read} settlements again, and by their ids it applied {cohort.twice} of them twice.</source>
        <translation>Von {cutover.subjects} Rechnungen wichen vor der Umstellung {cutover.mismatched} ab. Durch den Reset las ein Mitglied {cohort.read} Zahlungen erneut und wandte, anhand ihrer IDs, {cohort.twice} davon doppelt an.</translation>
    </message>
    <message>
        <source>The sample shop on trial</source>
        <translation>Der Beispiel-Shop in der Prüfung</translation>
    </message>
    <message>
        <source>Seven faults against a small Java application that is written as it should be.</source>
        <translation>Sieben Störungen gegen eine kleine Java-Anwendung, die geschrieben ist, wie sie sein soll.</translation>
    </message>
    <message>
        <source>Answering too early</source>
        <translation>Zu früh antworten</translation>
    </message>
    <message>
        <source>A shop that says yes at once, beside one that waits for Kafka.</source>
        <translation>Ein Shop, der sofort zusagt, neben einem, der auf Kafka wartet.</translation>
    </message>
    <message>
        <source>Kafka refuses writes for longer than the shops&apos; producers wait. What do the customers of the shop that answers at once get?</source>
        <translation>Kafka lehnt das Schreiben länger ab, als die Producer der Shops warten. Was bekommen die Kunden des Shops, der sofort antwortet?</translation>
    </message>
    <message>
        <source>An error.</source>
        <translation>Einen Fehler.</translation>
    </message>
    <message>
        <source>A yes, and no goods.</source>
        <translation>Eine Zusage, aber keine Ware.</translation>
    </message>
    <message>
        <source>The shop that answers at once accepted {buggy.lost} orders that Kafka never stored. The other waits for the acknowledgement, so its customers saw {fixed.unknown} errors and could try again.</source>
        <translation>Der Shop, der sofort antwortet, nahm {buggy.lost} Bestellungen an, die Kafka nie gespeichert hat. Der andere wartet auf die Bestätigung; seine Kunden sahen {fixed.unknown} Fehler und konnten es erneut versuchen.</translation>
    </message>
    <message>
        <source>Committing before the write</source>
        <translation>Committen vor dem Schreiben</translation>
    </message>
    <message>
        <source>A consumer that commits its offsets first is killed, beside one that uses transactions.</source>
        <translation>Ein Consumer, der zuerst seine Offsets committet, wird hart beendet, neben einem mit Transaktionen.</translation>
    </message>
    <message>
        <source>The shop has committed its offsets, and is killed before it writes the invoices. What does it do with those orders after its restart?</source>
        <translation>Der Shop hat seine Offsets committet und wird beendet, bevor er die Rechnungen schreibt. Was macht er nach dem Neustart mit diesen Bestellungen?</translation>
    </message>
    <message>
        <source>It bills them.</source>
        <translation>Er rechnet sie ab.</translation>
    </message>
    <message>
        <source>It never sees them again.</source>
        <translation>Er sieht sie nie wieder.</translation>
    </message>
    <message>
        <source>The shop that commits first never billed {buggy.lost} orders. It had told Kafka that they were done, and died before writing them. The other commits its offsets and its invoices in one transaction.</source>
        <translation>Der Shop, der zuerst committet, hat {buggy.lost} Bestellungen nie abgerechnet. Er hatte sie Kafka als erledigt gemeldet und starb vor dem Schreiben. Der andere committet Offsets und Rechnungen in einer Transaktion.</translation>
    </message>
    <message>
        <source>Retrying without idempotence</source>
        <translation>Wiederholen ohne Idempotenz</translation>
    </message>
    <message>
        <source>Acknowledgements are lost on their way to two shops, and both send again.</source>
        <translation>Bestätigungen gehen auf dem Weg zu zwei Shops verloren, und beide senden erneut.</translation>
    </message>
    <message>
        <source>The broker stores an invoice, and its answer is lost. What does a producer without idempotence leave in the log?</source>
        <translation>Der Broker speichert eine Rechnung, und seine Antwort geht verloren. Was hinterlässt ein Producer ohne Idempotenz im Log?</translation>
    </message>
    <message>
        <source>One invoice.</source>
        <translation>Eine Rechnung.</translation>
    </message>
    <message>
        <source>Two invoices.</source>
        <translation>Zwei Rechnungen.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>The shop without idempotence wrote {buggy.duplicated} invoices twice. The other sent again too, but the broker knew its sequence numbers and stored nothing new.</source>
        <translation>Der Shop ohne Idempotenz schrieb {buggy.duplicated} Rechnungen doppelt. Auch der andere sendete erneut, aber der Broker kannte seine Sequenznummern und speicherte nichts Neues.</translation>
    </message>
    <message>
        <source>A consumer thread that dies</source>
        <translation>Ein Consumer-Thread, der stirbt</translation>
    </message>
    <message>
        <source>Kafka refuses writes for a while. One shop never bills again, though its process runs on.</source>
        <translation>Kafka lehnt eine Weile das Schreiben ab. Ein Shop rechnet nie wieder ab, obwohl sein Prozess weiterläuft.</translation>
    </message>
    <message>
        <source>An exception ends the billing thread. What becomes of the orders that come after that?</source>
        <translation>Eine Ausnahme beendet den Abrechnungs-Thread. Was wird aus den Bestellungen, die danach kommen?</translation>
    </message>
    <message>
        <source>They are lost.</source>
        <translation>Sie gehen verloren.</translation>
    </message>
    <message>
        <source>They wait in Kafka.</source>
        <translation>Sie warten in Kafka.</translation>
    </message>
    <message>
        <source>An exception ended one shop&apos;s billing thread, and it stood still for {buggy.stall}, until it was restarted. Its orders were not lost, since they waited in Kafka. The other caught the exception, and went on after {fixed.stall}.</source>
        <translation>Eine Ausnahme beendete den Abrechnungs-Thread eines Shops, und er stand {buggy.stall} still, bis er neu gestartet wurde. Seine Bestellungen gingen nicht verloren, denn sie warteten in Kafka. Der andere fing die Ausnahme ab und machte nach {fixed.stall} weiter.</translation>
    </message>
    <message>
        <source>Java or librdkafka</source>
        <translation>Java oder librdkafka</translation>
    </message>
    <message>
        <source>Two client libraries with their own defaults meet the same silent leader.</source>
        <translation>Zwei Client-Bibliotheken mit ihren Voreinstellungen treffen auf denselben stummen Leader.</translation>
    </message>
    <message>
        <source>The leader goes silent. Which client, with its default settings, writes again first?</source>
        <translation>Der Leader verstummt. Welcher Client schreibt mit seinen Voreinstellungen zuerst wieder?</translation>
    </message>
    <message>
        <source>The Java client.</source>
        <translation>Der Java-Client.</translation>
    </message>
    <message>
        <source>librdkafka.</source>
        <translation>librdkafka.</translation>
    </message>
    <message>
        <source>Both at once.</source>
        <translation>Beide zugleich.</translation>
    </message>
    <message>
        <source>The Java client waited {java.write_gap} for the silent broker, as request.timeout.ms says. librdkafka waited {librdkafka.write_gap}, as socket.timeout.ms says. With short timeouts it took {tuned.write_gap}.</source>
        <translation>Der Java-Client wartete {java.write_gap} auf den stummen Broker, wie request.timeout.ms es sagt. librdkafka wartete {librdkafka.write_gap}, wie socket.timeout.ms es sagt. Mit kurzen Timeouts dauerte es {tuned.write_gap}.</translation>
    </message>
    <message>
        <source>Kill the transaction coordinator</source>
        <translation>Den Transaktionskoordinator hart beenden</translation>
    </message>
    <message>
        <source>Transactions stay whole through the loss of their coordinator, and aborted ones stay unseen.</source>
        <translation>Transaktionen bleiben beim Verlust ihres Koordinators ganz, und abgebrochene bleiben unsichtbar.</translation>
    </message>
    <message>
        <source>The transaction coordinator dies in the middle of a transaction. What can a reader with read_committed see of it?</source>
        <translation>Der Transaktionskoordinator stirbt mitten in einer Transaktion. Was kann ein Leser mit read_committed davon sehen?</translation>
    </message>
    <message>
        <source>A part.</source>
        <translation>Einen Teil.</translation>
    </message>
    <message>
        <source>All or nothing.</source>
        <translation>Alles oder nichts.</translation>
    </message>
    <message>
        <source>{payments.committed} transactions were committed and {payments.aborted} aborted. Commits stopped for {payments.write_gap}, and none can be read in part.</source>
        <translation>{payments.committed} Transaktionen wurden festgeschrieben und {payments.aborted} abgebrochen. Commits setzten {payments.write_gap} lang aus, und keine ist nur teilweise lesbar.</translation>
    </message>
    <message>
        <source>The reader with read_committed got {committed.read} records. The other got {uncommitted.read}, because it sees aborted ones too.</source>
        <translation>Der Leser mit read_committed bekam {committed.read} Datensätze. Der andere bekam {uncommitted.read}, weil er auch abgebrochene sieht.</translation>
    </message>
    <message>
        <source>Two ways to rebalance</source>
        <translation>Zwei Arten des Rebalance</translation>
    </message>
    <message>
        <source>A member joins a group under the classic protocol, and one under the consumer protocol of Kafka 4.</source>
        <translation>Ein Mitglied tritt einer Gruppe mit dem klassischen Protokoll bei, und eines mit dem Consumer-Protokoll von Kafka 4.</translation>
    </message>
    <message>
        <source>A third member joins. Under which protocol do the partitions that stay where they are go on being read?</source>
        <translation>Ein drittes Mitglied tritt bei. Bei welchem Protokoll werden die Partitionen, die bleiben, wo sie sind, weiter gelesen?</translation>
    </message>
    <message>
        <source>The classic protocol.</source>
        <translation>Beim klassischen Protokoll.</translation>
    </message>
    <message>
        <source>The consumer protocol.</source>
        <translation>Beim Consumer-Protokoll.</translation>
    </message>
    <message>
        <source>Under the classic protocol every member gives up all its partitions. Under the other, only those that move.</source>
        <translation>Beim klassischen Protokoll gibt jedes Mitglied alle seine Partitionen ab. Beim anderen nur die, die wechseln.</translation>
    </message>
    <message>
        <source>The classic group paused for up to {classic.rebalance_pause}, on all its partitions. The other paused for up to {incremental.rebalance_pause}, and only on those that moved. The table of rebalances has each.</source>
        <translation>Die klassische Gruppe pausierte bis zu {classic.rebalance_pause}, auf allen Partitionen. Die andere pausierte bis zu {incremental.rebalance_pause}, und nur auf denen, die wechselten. Die Tabelle der Rebalances zeigt jeden.</translation>
    </message>
    <message>
        <source>Leaders are spread over the brokers, so that the brokers share the work.</source>
        <translation>Die Leader sind über die Broker verteilt, damit sich diese die Arbeit teilen.</translation>
    </message>
    <message>
        <source>One replica of each partition is its leader. Producers write to the leader alone.</source>
        <translation>Ein Replikat jeder Partition ist ihr Leader. Producer schreiben nur an den Leader.</translation>
    </message>
    <message>
        <source>They fetch from it, much as consumers do.</source>
        <translation>Sie holen die Datensätze bei ihm ab, ähnlich wie Consumer.</translation>
    </message>
    <message>
        <source>The other replicas are followers. They copy the leader&apos;s log.</source>
        <translation>Die anderen Replikate sind Follower. Sie kopieren das Log des Leaders.</translation>
    </message>
    <message>
        <source>Each record gets the next offset, which is the same in all three copies.</source>
        <translation>Jeder Datensatz bekommt den nächsten Offset, und der ist in allen drei Kopien derselbe.</translation>
    </message>
    <message>
        <source>Watch the logs grow.</source>
        <translation>Sehen Sie zu, wie die Logs wachsen.</translation>
    </message>
    <message>
        <source>A write with acks=all is acknowledged once all of them have it.</source>
        <translation>Ein Schreibvorgang mit acks=all wird bestätigt, sobald ihn alle haben.</translation>
    </message>
    <message>
        <source>Consumers read from the leader, and no further than that.</source>
        <translation>Consumer lesen vom Leader, und nicht weiter als bis dorthin.</translation>
    </message>
    <message>
        <source>The high watermark is how far every replica in the ISR has come.</source>
        <translation>Die High Watermark zeigt, wie weit jedes Replikat der ISR gekommen ist.</translation>
    </message>
    <message>
        <source>It knows the group&apos;s members, and stores the offsets that they commit. It need not lead what they read.</source>
        <translation>Er kennt die Mitglieder der Gruppe und speichert die Offsets, die sie committen. Was sie lesen, muss er nicht führen.</translation>
    </message>
    <message>
        <source>One broker is the coordinator of the consumer&apos;s group.</source>
        <translation>Ein Broker ist der Koordinator der Gruppe des Consumers.</translation>
    </message>
    <message>
        <source>Brokers send heartbeats. When those of a leader stay away, the controller picks a new one from the ISR.</source>
        <translation>Broker senden Heartbeats. Bleiben die eines Leaders aus, wählt der Controller einen neuen aus der ISR.</translation>
    </message>
    <message>
        <source>The controller decides who leads. No record passes through it.</source>
        <translation>Der Controller entscheidet, wer führt. Kein Datensatz läuft über ihn.</translation>
    </message>
    <message>
        <source>A standby takes over if there is one, or under ZooKeeper another broker. The leaders carry on either way.</source>
        <translation>Ein Standby übernimmt, falls es einen gibt, oder unter ZooKeeper ein anderer Broker. Die Leader machen so oder so weiter.</translation>
    </message>
    <message>
        <source>From Kafka 4.1, an eligible leader replica can be elected too. That is one that left the ISR while it fell below min ISR, which this follower did not.</source>
        <translation>Ab Kafka 4.1 kann auch ein wählbares Replikat (ELR) gewählt werden. Das ist eines, das die ISR verließ, als sie unter Min-ISR fiel; für diesen Follower gilt das nicht.</translation>
    </message>
    <message>
        <source>Writes with acks=1 would have been accepted. From Kafka 3.7, consumers cannot read those until the ISR is large enough again.</source>
        <translation>Schreibvorgänge mit acks=1 wären angenommen worden. Ab Kafka 3.7 können Consumer sie erst lesen, wenn die ISR wieder groß genug ist.</translation>
    </message>
    <message>
        <source>This producer has no retries. By default Java&apos;s client would retry for 120 s and librdkafka for 300 s, and the application would see only a timeout.</source>
        <translation>Dieser Producer wiederholt nichts. Standardmäßig würde der Java-Client 120 s und librdkafka 300 s lang wiederholen, und die Anwendung sähe nur ein Timeout.</translation>
    </message>
    <message>
        <source>Java&apos;s client has used acks=all and idempotence by default since Kafka 3.0. librdkafka has acks=all too, but idempotence off, so what it sends again can be stored twice.</source>
        <translation>Der Java-Client nutzt seit Kafka 3.0 standardmäßig acks=all und Idempotenz. librdkafka hat auch acks=all, aber keine Idempotenz; was es erneut sendet, kann also doppelt gespeichert werden.</translation>
    </message>
    <message>
        <source>acks=0 waits for nobody, acks=1 for the leader, and acks=all for the whole ISR.</source>
        <translation>acks=0 wartet auf niemanden, acks=1 auf den Leader und acks=all auf die ganze ISR.</translation>
    </message>
    <message>
        <source>Three producers write to one leader.</source>
        <translation>Drei Producer schreiben an einen Leader.</translation>
    </message>
    <message>
        <source>Cut the leader off from the cluster, but not from its clients.</source>
        <translation>Den Leader vom Cluster trennen, aber nicht von seinen Clients.</translation>
    </message>
    <message>
        <source>The controller elects one. The old leader does not hear of it.</source>
        <translation>Der Controller wählt einen. Der alte Leader erfährt nichts davon.</translation>
    </message>
    <message>
        <source>Wait for a new leader.</source>
        <translation>Auf einen neuen Leader warten.</translation>
    </message>
    <message>
        <source>Two brokers now believe that they lead.</source>
        <translation>Zwei Broker glauben jetzt zu führen.</translation>
    </message>
    <message>
        <source>With unclean election on, {price.absent} records that were acknowledged with acks=all are gone. That was the price of having a leader before the old one was back.</source>
        <translation>Mit unsauberer Wahl sind {price.absent} Datensätze weg, die mit acks=all bestätigt waren. Das war der Preis dafür, einen Leader zu haben, bevor der alte zurück war.</translation>
    </message>
    <message>
        <source>With it off, the partition stayed offline, and nothing more was lost. Keep unclean.leader.election.enable=false wherever records matter more than uptime.</source>
        <translation>Ohne sie blieb die Partition offline, und nichts weiter ging verloren. Lassen Sie unclean.leader.election.enable=false, wo Datensätze wichtiger sind als Verfügbarkeit.</translation>
    </message>
    <message>
        <source>Min ISR 2 is a second guard, and no substitute. It refuses writes while the leader is alone, but an unclean election can still choose a replica that fell behind earlier.</source>
        <translation>Min-ISR 2 ist ein zweiter Schutz, aber kein Ersatz. Es lehnt Schreibvorgänge ab, solange der Leader allein ist, doch eine unsaubere Wahl kann weiterhin ein Replikat wählen, das früher zurückgefallen ist.</translation>
    </message>
    <message>
        <source>Three replicas are in sync.</source>
        <translation>Drei Replikate sind synchron.</translation>
    </message>
    <message>
        <source>Stop both followers.</source>
        <translation>Beide Follower stoppen.</translation>
    </message>
    <message>
        <source>The leader goes on alone.</source>
        <translation>Der Leader macht allein weiter.</translation>
    </message>
    <message>
        <source>Kill the leader.</source>
        <translation>Den Leader hart beenden.</translation>
    </message>
    <message>
        <source>Every acknowledged record is looked for by its id.</source>
        <translation>Jeder bestätigte Datensatz wird anhand seiner ID gesucht.</translation>
    </message>
    <message>
        <source>That is Kafka&apos;s default. Now the same again.</source>
        <translation>Das ist Kafkas Voreinstellung. Jetzt dasselbe noch einmal.</translation>
    </message>
    <message>
        <source>Turn unclean election off.</source>
        <translation>Die unsaubere Wahl ausschalten.</translation>
    </message>
    <message>
        <source>They are out of date, and this time neither may lead.</source>
        <translation>Sie sind veraltet, und diesmal darf keiner von ihnen führen.</translation>
    </message>
    <message>
        <source>Two brokers are up, and Kafka waits for the one that has every record.</source>
        <translation>Zwei Broker laufen, und Kafka wartet auf den, der jeden Datensatz hat.</translation>
    </message>
    <message>
        <source>The partition stays offline.</source>
        <translation>Die Partition bleibt offline.</translation>
    </message>
    <message>
        <source>It leads again, and the others copy what they have missed.</source>
        <translation>Er führt wieder, und die anderen kopieren, was sie verpasst haben.</translation>
    </message>
    <message>
        <source>An eligible leader replica</source>
        <translation>Ein wählbares Replikat (ELR)</translation>
    </message>
    <message>
        <source>From Kafka 4.1, a replica outside the ISR can win a clean election.</source>
        <translation>Ab Kafka 4.1 kann ein Replikat außerhalb der ISR eine saubere Wahl gewinnen.</translation>
    </message>
    <message>
        <source>Min ISR is 2, and unclean election is off. Both followers stop in turn, and the leader dies. Can the follower that stopped last take over?</source>
        <translation>Min-ISR ist 2, und die unsaubere Wahl ist aus. Beide Follower stoppen nacheinander, und der Leader stirbt. Kann der zuletzt gestoppte Follower übernehmen?</translation>
    </message>
    <message>
        <source>No: it is not in the ISR.</source>
        <translation>Nein: Er ist nicht in der ISR.</translation>
    </message>
    <message>
        <source>Yes, and no acknowledged record is lost.</source>
        <translation>Ja, und kein bestätigter Datensatz geht verloren.</translation>
    </message>
    <message>
        <source>A replica that was not in the ISR became leader, and {strict.lost} acknowledged records were lost.</source>
        <translation>Ein Replikat, das nicht in der ISR war, wurde Leader, und {strict.lost} bestätigte Datensätze gingen verloren.</translation>
    </message>
    <message>
        <source>That promise is for acks=all. Records that the lone leader had accepted with acks=1 would have been lost in this clean election.</source>
        <translation>Dieses Versprechen gilt für acks=all. Datensätze, die der Leader allein mit acks=1 angenommen hätte, wären bei dieser sauberen Wahl verloren gegangen.</translation>
    </message>
    <message>
        <source>Below min ISR the high watermark stands still, so this replica keeps every committed record.</source>
        <translation>Unter Min-ISR steht die High Watermark still, also behält dieses Replikat jeden committeten Datensatz.</translation>
    </message>
    <message>
        <source>The controller remembers it as eligible.</source>
        <translation>Der Controller merkt es sich als wählbar.</translation>
    </message>
    <message>
        <source>The ISR is now empty.</source>
        <translation>Die ISR ist jetzt leer.</translation>
    </message>
    <message>
        <source>Before Kafka 4.1, the partition would stay offline until the old leader was back.</source>
        <translation>Vor Kafka 4.1 bliebe die Partition offline, bis der alte Leader zurück ist.</translation>
    </message>
    <message>
        <source>It is alone, so writes with acks=all are still refused.</source>
        <translation>Es ist allein, also werden Schreibvorgänge mit acks=all weiterhin abgelehnt.</translation>
    </message>
    <message>
        <source>It leads.</source>
        <translation>Es führt.</translation>
    </message>
    <message>
        <source>A leader that pauses</source>
        <translation>Ein Leader, der stockt</translation>
    </message>
    <message>
        <source>A short freeze and a long one, as from garbage collection or a stalled virtual machine.</source>
        <translation>Ein kurzes und ein langes Einfrieren, wie durch Garbage Collection oder eine stockende virtuelle Maschine.</translation>
    </message>
    <message>
        <source>The leader freezes for one second, and later for longer than its session. When is a new leader elected?</source>
        <translation>Der Leader friert eine Sekunde lang ein, und später länger als seine Session. Wann wird ein neuer Leader gewählt?</translation>
    </message>
    <message>
        <source>Both times.</source>
        <translation>Beide Male.</translation>
    </message>
    <message>
        <source>Only the second time.</source>
        <translation>Nur beim zweiten Mal.</translation>
    </message>
    <message>
        <source>The short pause stalled writes for {brief.write_stall}, with no election. After the long one there was a new leader in {long.election_gap}.</source>
        <translation>Die kurze Pause hielt das Schreiben {brief.write_stall} lang auf, ohne Wahl. Nach der langen gab es in {long.election_gap} einen neuen Leader.</translation>
    </message>
    <message>
        <source>A shorter broker.session.timeout.ms finds a dead broker sooner, and turns more pauses into elections.</source>
        <translation>Ein kürzeres broker.session.timeout.ms findet einen toten Broker früher und macht aus mehr Pausen Wahlen.</translation>
    </message>
    <message>
        <source>Its connections stay open, and nothing is answered.</source>
        <translation>Seine Verbindungen bleiben offen, und nichts wird beantwortet.</translation>
    </message>
    <message>
        <source>Freeze the leader for one second.</source>
        <translation>Den Leader eine Sekunde lang einfrieren.</translation>
    </message>
    <message>
        <source>From outside this looks like the short pause. Only time tells them apart.</source>
        <translation>Von außen sieht das aus wie die kurze Pause. Nur die Zeit unterscheidet sie.</translation>
    </message>
    <message>
        <source>Freeze it until the cluster reacts.</source>
        <translation>Ihn einfrieren, bis der Cluster reagiert.</translation>
    </message>
    <message>
        <source>It wakes up as leader, learns that it is not, and follows.</source>
        <translation>Er wacht als Leader auf, erfährt, dass er keiner mehr ist, und folgt.</translation>
    </message>
    <message>
        <source>A network that loses packets</source>
        <translation>Ein Netz, das Pakete verliert</translation>
    </message>
    <message>
        <source>One packet in ten is dropped at the leader. Nothing fails, and everything is slow.</source>
        <translation>Jedes zehnte Paket geht beim Leader verloren. Nichts fällt aus, und alles ist langsam.</translation>
    </message>
    <message>
        <source>The leader&apos;s network drops one packet in ten. What happens to records?</source>
        <translation>Das Netz des Leaders verwirft jedes zehnte Paket. Was passiert mit den Datensätzen?</translation>
    </message>
    <message>
        <source>About one in ten is lost.</source>
        <translation>Etwa jeder zehnte geht verloren.</translation>
    </message>
    <message>
        <source>Some are stored twice.</source>
        <translation>Manche werden doppelt gespeichert.</translation>
    </message>
    <message>
        <source>None is lost, but they take longer.</source>
        <translation>Keiner geht verloren, aber sie brauchen länger.</translation>
    </message>
    <message>
        <source>Writes stalled for up to {slow.write_stall} at a time, and {writer.lost} records were lost. Lost packets cost time, and not records.</source>
        <translation>Das Schreiben stockte jeweils bis zu {slow.write_stall}, und {writer.lost} Datensätze gingen verloren. Verlorene Pakete kosten Zeit, keine Datensätze.</translation>
    </message>
    <message>
        <source>Heartbeats are small and usually get through, so the cluster can keep such a leader for as long as the trouble lasts. Alert on latency.</source>
        <translation>Heartbeats sind klein und kommen meist durch, also kann der Cluster einen solchen Leader behalten, solange die Störung dauert. Alarmieren Sie bei hoher Latenz.</translation>
    </message>
    <message>
        <source>TCP sends each lost packet again, after 200 ms or more, and all that follows it waits.</source>
        <translation>TCP sendet jedes verlorene Paket erneut, nach 200 ms oder mehr, und alles dahinter wartet.</translation>
    </message>
    <message>
        <source>With acks=all, each write crosses this network four times or more.</source>
        <translation>Mit acks=all durchquert jeder Schreibvorgang dieses Netz viermal oder öfter.</translation>
    </message>
    <message>
        <source>Watch the writes stutter.</source>
        <translation>Sehen Sie zu, wie das Schreiben stottert.</translation>
    </message>
    <message>
        <source>A cut in one direction</source>
        <translation>Eine Trennung in einer Richtung</translation>
    </message>
    <message>
        <source>Followers cannot connect to the leader, while it still reaches the controller. The healthy ones get the blame.</source>
        <translation>Die Follower erreichen den Leader nicht, er aber noch den Controller. Die Gesunden bekommen die Schuld.</translation>
    </message>
    <message>
        <source>No broker can open a connection to the leader, but its own heartbeats get out. Who leaves the ISR?</source>
        <translation>Kein Broker kann eine Verbindung zum Leader öffnen, aber seine Heartbeats kommen hinaus. Wer verlässt die ISR?</translation>
    </message>
    <message>
        <source>Both followers.</source>
        <translation>Beide Follower.</translation>
    </message>
    <message>
        <source>The broker with the broken network stayed leader, and the ISR shrank to {alone.isr}. Writes with acks=all stood still for {cut.write_stall}.</source>
        <translation>Der Broker mit dem kaputten Netz blieb Leader, und die ISR schrumpfte auf {alone.isr}. Das Schreiben mit acks=all stand {cut.write_stall} still.</translation>
    </message>
    <message>
        <source>When all followers of one broker fall out of sync at once, look at that broker, and not at them.</source>
        <translation>Wenn alle Follower eines Brokers zugleich zurückfallen, sehen Sie sich diesen Broker an, nicht sie.</translation>
    </message>
    <message>
        <source>Followers open the connection for replication, and the leader the one for its heartbeats.</source>
        <translation>Die Follower öffnen die Verbindung für die Replikation, der Leader die für seine Heartbeats.</translation>
    </message>
    <message>
        <source>Block the connections that other brokers open to the leader.</source>
        <translation>Die Verbindungen sperren, die andere Broker zum Leader öffnen.</translation>
    </message>
    <message>
        <source>It alone judges who is in sync, and the controller has no reason to doubt it.</source>
        <translation>Er allein beurteilt, wer synchron ist, und der Controller hat keinen Grund, daran zu zweifeln.</translation>
    </message>
    <message>
        <source>The leader has removed both followers.</source>
        <translation>Der Leader hat beide Follower entfernt.</translation>
    </message>
    <message>
        <source>These producers are librdkafka&apos;s. Java&apos;s client gives up on a silent broker after request.timeout.ms, which is 30 s by default.</source>
        <translation>Diese Producer nutzen librdkafka. Der Java-Client gibt einen stummen Broker nach request.timeout.ms auf, standardmäßig 30 s.</translation>
    </message>
    <message>
        <source>The new leader came after {crash.election_gap}. Writes stalled for {crash.write_stall}, and commits for {crash.commit_stall}.</source>
        <translation>Der neue Leader kam nach {crash.election_gap}. Das Schreiben stockte {crash.write_stall} lang, die Commits {crash.commit_stall}.</translation>
    </message>
    <message>
        <source>Under KRaft, the controller&apos;s own election comes first, and then a whole broker session, which it starts afresh. Under ZooKeeper, one session ends for both roles.</source>
        <translation>Unter KRaft kommt zuerst die Wahl des Controllers und dann eine ganze Broker-Session, die er neu beginnt. Unter ZooKeeper endet eine Session für beide Rollen.</translation>
    </message>
    <message>
        <source>Even so, {writer.lost} records were lost. Set timeouts for this case.</source>
        <translation>Trotzdem gingen {writer.lost} Datensätze verloren. Richten Sie die Timeouts nach diesem Fall.</translation>
    </message>
    <message>
        <source>First there must be a new controller. Only that can elect a leader.</source>
        <translation>Zuerst muss es einen neuen Controller geben. Nur der kann einen Leader wählen.</translation>
    </message>
    <message>
        <source>A rolling restart</source>
        <translation>Ein rollierender Neustart</translation>
    </message>
    <message>
        <source>Every node is restarted in turn, each once the one before it is back in sync. Clients should hardly notice.</source>
        <translation>Jeder Knoten wird der Reihe nach neu gestartet, sobald der vorige wieder synchron ist. Clients sollten es kaum bemerken.</translation>
    </message>
    <message>
        <source>Each broker is shut down cleanly, one after the other. What does a producer with acks=all see?</source>
        <translation>Die Broker werden nacheinander sauber heruntergefahren. Was sieht ein Producer mit acks=all?</translation>
    </message>
    <message>
        <source>An error for each broker.</source>
        <translation>Einen Fehler je Broker.</translation>
    </message>
    <message>
        <source>A pause as long as each restart.</source>
        <translation>Eine Pause, so lang wie jeder Neustart.</translation>
    </message>
    <message>
        <source>Short pauses, and no error.</source>
        <translation>Kurze Pausen und keinen Fehler.</translation>
    </message>
    <message>
        <source>A broker hands its partitions over before it goes. The next one waits until it is back in every ISR.</source>
        <translation>Ein Broker übergibt seine Partitionen, bevor er geht. Der nächste wartet, bis er wieder in jeder ISR ist.</translation>
    </message>
    <message>
        <source>Restarting {roll.nodes} nodes took {roll.took}. The longest stall in writes was {roll.write_stall}, and {writer.rejected} were refused.</source>
        <translation>Der Neustart von {roll.nodes} Knoten dauerte {roll.took}. Der längste Stillstand beim Schreiben war {roll.write_stall}, und {writer.rejected} Schreibvorgänge wurden abgelehnt.</translation>
    </message>
    <message>
        <source>A hasty roll</source>
        <translation>Ein übereilter Neustart</translation>
    </message>
    <message>
        <source>The next broker is stopped as soon as the last one&apos;s port is open, before it has caught up.</source>
        <translation>Der nächste Broker wird gestoppt, sobald der Port des vorigen offen ist, bevor dieser aufgeholt hat.</translation>
    </message>
    <message>
        <source>A restarted broker listens on its port again. Is it safe to stop the next one?</source>
        <translation>Ein neu gestarteter Broker lauscht wieder auf seinem Port. Darf der nächste gestoppt werden?</translation>
    </message>
    <message>
        <source>Yes: it is up.</source>
        <translation>Ja: Er läuft.</translation>
    </message>
    <message>
        <source>No: it may still be copying what it has missed.</source>
        <translation>Nein: Er kopiert vielleicht noch, was er verpasst hat.</translation>
    </message>
    <message>
        <source>Slow the leader&apos;s network down.</source>
        <translation>Das Netz des Leaders drosseln.</translation>
    </message>
    <message>
        <source>A real broker has gigabytes to copy. This makes a few megabytes take as long.</source>
        <translation>Ein echter Broker muss Gigabytes kopieren. So dauern wenige Megabytes ebenso lange.</translation>
    </message>
    <message>
        <source>It is started again as soon as this step is over.</source>
        <translation>Er wird wieder gestartet, sobald dieser Schritt vorbei ist.</translation>
    </message>
    <message>
        <source>Stop the other follower at once.</source>
        <translation>Sofort den anderen Follower stoppen.</translation>
    </message>
    <message>
        <source>The first one&apos;s port is open, which is all that many scripts wait for.</source>
        <translation>Der Port des ersten ist offen, und auf mehr warten viele Skripte nicht.</translation>
    </message>
    <message>
        <source>The leader is alone in the ISR.</source>
        <translation>Der Leader ist allein in der ISR.</translation>
    </message>
    <message>
        <source>The ISR fell to {second.isr}, and {writer.rejected} writes were refused, although two brokers were running all the time.</source>
        <translation>Die ISR sank auf {second.isr}, und {writer.rejected} Schreibvorgänge wurden abgelehnt, obwohl immer zwei Broker liefen.</translation>
    </message>
    <message>
        <source>An open port says nothing about the log. Wait until no partition is under-replicated, as the step &quot;roll&quot; does.</source>
        <translation>Ein offener Port sagt nichts über das Log. Warten Sie, bis keine Partition unterrepliziert ist, wie es der Schritt „roll“ tut.</translation>
    </message>
    <message>
        <source>An upgrade under load</source>
        <translation>Ein Upgrade unter Last</translation>
    </message>
    <message>
        <source>The lab goes from Kafka 3.9 to 4.4, a node at a time, while the sample shop takes orders.</source>
        <translation>Das Labor wechselt Knoten für Knoten von Kafka 3.9 auf 4.4, während der Beispiel-Shop Bestellungen annimmt.</translation>
    </message>
    <message>
        <source>For a while, brokers of two major releases run side by side. Must the application be stopped?</source>
        <translation>Eine Weile laufen Broker zweier Hauptversionen nebeneinander. Muss die Anwendung gestoppt werden?</translation>
    </message>
    <message>
        <source>Yes, until all are upgraded.</source>
        <translation>Ja, bis alle aktualisiert sind.</translation>
    </message>
    <message>
        <source>No: clients and brokers agree on a version for each request.</source>
        <translation>Nein: Clients und Broker einigen sich für jede Anfrage auf eine Version.</translation>
    </message>
    <message>
        <source>Only when every node runs the new release is the metadata version raised. After that there is no way back.</source>
        <translation>Erst wenn jeder Knoten die neue Version ausführt, wird die Metadatenversion angehoben. Danach gibt es kein Zurück.</translation>
    </message>
    <message>
        <source>The upgrade took {upgrade.took}, and the shop lost {billing.lost} orders. The metadata version went from level {upgrade.metadata_before} to {upgrade.metadata_after}.</source>
        <translation>Das Upgrade dauerte {upgrade.took}, und der Shop verlor {billing.lost} Bestellungen. Die Metadatenversion stieg von Stufe {upgrade.metadata_before} auf {upgrade.metadata_after}.</translation>
    </message>
    <message>
        <source>Why Kafka does without fsync</source>
        <translation>Warum Kafka ohne fsync auskommt</translation>
    </message>
    <message>
        <source>A zone loses power, and its broker the records that were not yet on its disk. Nothing is lost.</source>
        <translation>In einer Zone fällt der Strom aus, und ihr Broker verliert, was noch nicht auf seiner Platte war. Nichts geht verloren.</translation>
    </message>
    <message>
        <source>Kafka acknowledges a record before it is on any disk. The leader&apos;s zone loses power. Are acknowledged records lost?</source>
        <translation>Kafka bestätigt einen Datensatz, bevor er auf einer Platte ist. In der Zone des Leaders fällt der Strom aus. Gehen bestätigte Datensätze verloren?</translation>
    </message>
    <message>
        <source>Yes: those of the last seconds.</source>
        <translation>Ja: die der letzten Sekunden.</translation>
    </message>
    <message>
        <source>No: the other zones have them.</source>
        <translation>Nein: Die anderen Zonen haben sie.</translation>
    </message>
    <message>
        <source>The last four seconds of its log were only in memory.</source>
        <translation>Die letzten vier Sekunden seines Logs waren nur im Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The broker comes back with a shorter log, as a follower, and copies what it lacks.</source>
        <translation>Der Broker kommt mit kürzerem Log als Follower zurück und kopiert, was ihm fehlt.</translation>
    </message>
    <message>
        <source>Of {writer.acked} acknowledged records, {writer.lost} were lost. With acks=all each was in the memory of three machines, and only one lost power.</source>
        <translation>Von {writer.acked} bestätigten Datensätzen gingen {writer.lost} verloren. Mit acks=all lag jeder im Speicher dreier Rechner, und nur einem fiel der Strom aus.</translation>
    </message>
    <message>
        <source>All replicas lose power</source>
        <translation>Allen Replikaten fällt der Strom aus</translation>
    </message>
    <message>
        <source>Copies in memory protect against one failure at a time, and not against one that takes them all.</source>
        <translation>Kopien im Arbeitsspeicher schützen vor einzelnen Ausfällen, aber nicht vor einem, der alle trifft.</translation>
    </message>
    <message>
        <source>All three brokers lose power at the same moment. Are records lost that were acknowledged with acks=all?</source>
        <translation>Allen drei Brokern fällt im selben Moment der Strom aus. Gehen Datensätze verloren, die mit acks=all bestätigt wurden?</translation>
    </message>
    <message>
        <source>Yes: those that no disk had yet.</source>
        <translation>Ja: die, die noch auf keiner Platte waren.</translation>
    </message>
    <message>
        <source>Cut the power of every broker.</source>
        <translation>Allen Brokern den Strom abschalten.</translation>
    </message>
    <message>
        <source>The last four seconds of each log were only in memory.</source>
        <translation>Die letzten vier Sekunden jedes Logs waren nur im Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>With acks=all, {writer.lost} acknowledged records are gone, and no error said so.</source>
        <translation>Trotz acks=all sind {writer.lost} bestätigte Datensätze weg, und kein Fehler hat es gemeldet.</translation>
    </message>
    <message>
        <source>Put the replicas where one failure cannot reach them all, in different zones. Or have Kafka flush every write, with flush.messages=1, and pay for it in latency.</source>
        <translation>Legen Sie die Replikate in verschiedene Zonen, wo ein Ausfall nicht alle erreicht. Oder lassen Sie Kafka mit flush.messages=1 alles sofort auf die Platte schreiben, und zahlen Sie dafür mit Latenz.</translation>
    </message>
    <message>
        <source>The last replica returns with a shorter log</source>
        <translation>Das letzte Replikat kommt mit kürzerem Log zurück</translation>
    </message>
    <message>
        <source>Before eligible leader replicas, one power cut at the wrong moment lost acknowledged records.</source>
        <translation>Bevor es wählbare Replikate (ELR) gab, kostete ein Stromausfall im falschen Moment bestätigte Datensätze.</translation>
    </message>
    <message>
        <source>Both followers stop, and then the leader loses power. It returns first, with a shorter log. What happens?</source>
        <translation>Beide Follower stoppen, dann fällt dem Leader der Strom aus. Er kommt als Erster zurück, mit kürzerem Log. Was geschieht?</translation>
    </message>
    <message>
        <source>It leads again, and the followers cut their logs to match.</source>
        <translation>Er führt wieder, und die Follower kürzen ihre Logs entsprechend.</translation>
    </message>
    <message>
        <source>The partition waits for a follower that has every record.</source>
        <translation>Die Partition wartet auf einen Follower, der jeden Datensatz hat.</translation>
    </message>
    <message>
        <source>It has every acknowledged record. From now on writes are refused.</source>
        <translation>Er hat jeden bestätigten Datensatz. Von nun an werden Schreibvorgänge abgelehnt.</translation>
    </message>
    <message>
        <source>The last replica in the ISR loses the last thirty seconds of its log.</source>
        <translation>Das letzte Replikat der ISR verliert die letzten dreißig Sekunden seines Logs.</translation>
    </message>
    <message>
        <source>The old leader is back.</source>
        <translation>Der alte Leader ist zurück.</translation>
    </message>
    <message>
        <source>Who leads now?</source>
        <translation>Wer führt jetzt?</translation>
    </message>
    <message>
        <source>The old leader was the last of the ISR, so it led again, and {writer.lost} acknowledged records were lost. Min ISR was 2, and unclean election was off.</source>
        <translation>Der alte Leader war der Letzte der ISR, also führte er wieder, und {writer.lost} bestätigte Datensätze gingen verloren. Min-ISR war 2, und die unsaubere Wahl war aus.</translation>
    </message>
    <message>
        <source>The same, with eligible leader replicas</source>
        <translation>Dasselbe mit wählbaren Replikaten (ELR)</translation>
    </message>
    <message>
        <source>From Kafka 4.1, a broker that did not shut down cleanly is not trusted to have the whole log.</source>
        <translation>Ab Kafka 4.1 gilt das Log eines Brokers, der nicht sauber heruntergefahren wurde, nicht mehr als vollständig.</translation>
    </message>
    <message>
        <source>The controller knew that the old leader had crashed, and waited for the follower that had stopped last. So {writer.lost} acknowledged records were lost.</source>
        <translation>Der Controller wusste, dass der alte Leader abgestürzt war, und wartete auf den zuletzt gestoppten Follower. So gingen {writer.lost} bestätigte Datensätze verloren.</translation>
    </message>
</context>
</TS>
