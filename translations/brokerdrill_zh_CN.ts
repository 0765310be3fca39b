<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>bd::ActiveFaults</name>
    <message>
        <source>Healed; catching up</source>
        <translation>已解除，正在追平</translation>
    </message>
    <message>
        <source>Host out of reach</source>
        <translation>主机不可达</translation>
    </message>
    <message>
        <source>The undo is failing</source>
        <translation>撤销持续失败</translation>
    </message>
    <message>
        <source>Healing…</source>
        <translation>正在解除…</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在注入…</translation>
    </message>
    <message>
        <source>Until you heal it</source>
        <translation>直到手动解除</translation>
    </message>
    <message>
        <source>Ends in %1</source>
        <translation>%1 后结束</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Mark end</source>
        <translation>标记结束</translation>
    </message>
    <message>
        <source>Held by another console</source>
        <translation>由另一控制台看管</translation>
    </message>
    <message>
        <source>Left by another console</source>
        <translation>由另一控制台遗留</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Extend by %1: %2</source>
        <translation>延长 %1：%2</translation>
    </message>
</context>
<context>
    <name>bd::AnnotationsForm</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Your conclusion</source>
        <translation>你的结论</translation>
    </message>
    <message>
        <source>Action items, one on a line</source>
        <translation>行动项，每行一条</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Type a note, and press Enter</source>
        <translation>输入备注，按 Enter 键</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>你的说明</translation>
    </message>
    <message>
        <source>They are kept in the run file, and change no measurement.</source>
        <translation>这些内容保存在运行文件中，不会改变任何测量结果。</translation>
    </message>
</context>
<context>
    <name>bd::ClusterPanel</name>
    <message>
        <source>Readiness</source>
        <translation>就绪检查</translation>
    </message>
    <message>
        <source>Whole cluster</source>
        <translation>整个集群</translation>
    </message>
    <message numerus="yes">
        <source>%n topic(s)</source>
        <translation>
            <numerusform>%n 个主题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n 个消费组</numerusform>
        </translation>
    </message>
    <message>
        <source>no broker answers</source>
        <translation>没有 Broker 响应</translation>
    </message>
    <message numerus="yes">
        <source>%n topic(s) in an outage</source>
        <translation>
            <numerusform>%n 个主题中断</numerusform>
        </translation>
    </message>
    <message>
        <source>no outage seen</source>
        <translation>未发现中断</translation>
    </message>
    <message>
        <source>no topic in an outage</source>
        <translation>当前没有主题中断</translation>
    </message>
</context>
<context>
    <name>bd::CompareDialog</name>
    <message>
        <source>Two runs compared</source>
        <translation>两次运行对比</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reports and charts (*.pdf *.png *.svg)</source>
        <translation>报告和图表 (*.pdf *.png *.svg)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>bd::ConfirmDialog</name>
    <message>
        <source>Confirm the fault</source>
        <translation>确认故障</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>It lasts %1.</source>
        <translation>持续 %1。</translation>
    </message>
    <message>
        <source>It lasts until you heal it.</source>
        <translation>持续到你手动解除。</translation>
    </message>
    <message>
        <source>The host undoes it by itself if this console stops answering.</source>
        <translation>如果此控制台不再响应，主机会自行撤销故障。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Mark the start</source>
        <translation>标记开始</translation>
    </message>
    <message>
        <source>Inject the fault</source>
        <translation>注入故障</translation>
    </message>
    <message>
        <source>Predicted impact</source>
        <translation>预计影响</translation>
    </message>
    <message>
        <source>Commands, on %1</source>
        <translation>在 %1 上执行的命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>I mean to stop writes with acks=all</source>
        <translation>我确实要中断 acks=all 的写入</translation>
    </message>
    <message>
        <source>I mean to break the controller quorum</source>
        <translation>我确实要破坏控制器仲裁</translation>
    </message>
    <message>
        <source>I mean to take partitions offline</source>
        <translation>我确实要让分区离线</translation>
    </message>
    <message>
        <source>To go ahead, type the cluster&apos;s name, %1.</source>
        <translation>如要继续，请输入集群名称 %1。</translation>
    </message>
    <message>
        <source>The cluster&apos;s name</source>
        <translation>集群名称</translation>
    </message>
</context>
<context>
    <name>bd::ConnectDialog</name>
    <message>
        <source>Connect to a cluster</source>
        <translation>连接集群</translation>
    </message>
    <message>
        <source>Import a client&apos;s or an application&apos;s settings…</source>
        <translation>导入客户端或应用的配置…</translation>
    </message>
    <message>
        <source>Find the nodes and test</source>
        <translation>查找节点并测试</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save and connect</source>
        <translation>保存并连接</translation>
    </message>
    <message>
        <source>Import a client&apos;s settings</source>
        <translation>导入客户端配置</translation>
    </message>
    <message>
        <source>Enter one broker&apos;s address, or import a client&apos;s settings.</source>
        <translation>请输入一个 Broker 的地址，或导入客户端配置。</translation>
    </message>
    <message>
        <source>The other nodes are found from there. Testing changes nothing on the cluster or its hosts.</source>
        <translation>其余节点会由此自动发现。测试不会改动集群及其主机。</translation>
    </message>
    <message>
        <source>Which of the file&apos;s settings do you mean?</source>
        <translation>要使用文件中的哪一组配置？</translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>已忽略：%1</translation>
    </message>
    <message>
        <source>Imported %1. Find the nodes next.</source>
        <translation>已导入 %1。接下来请查找节点。</translation>
    </message>
    <message>
        <source>Imported %1. It names no broker, so enter one.</source>
        <translation>已导入 %1。其中未指定 Broker，请输入一个。</translation>
    </message>
    <message>
        <source>Asking Kafka…</source>
        <translation>正在查询 Kafka…</translation>
    </message>
    <message numerus="yes">
        <source>Kafka answers, and has %n node(s).</source>
        <translation>
            <numerusform>Kafka 有响应，共 %n 个节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n controller(s) cannot be asked directly.</source>
        <translation>
            <numerusform>有 %n 个控制器无法直接查询。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without SSH you have the map, the probes, and faults by hand.</source>
        <translation>没有 SSH 时，可以使用角色图、探针和手动故障。</translation>
    </message>
    <message>
        <source>Logging in to their hosts…</source>
        <translation>正在登录各主机…</translation>
    </message>
    <message>
        <source>Every host is ready for faults.</source>
        <translation>所有主机都已可以注入故障。</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) cannot take every fault yet; the map and the probes work.</source>
        <translation>
            <numerusform>%n 台主机尚不支持全部故障；角色图和探针可以使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>A profile named &quot;%1&quot; exists.</source>
        <translation>已存在名为“%1”的连接配置。</translation>
    </message>
    <message>
        <source>Choose another name, or edit that one from the first screen.</source>
        <translation>请换一个名称，或在首页编辑该配置。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>bd::Console</name>
    <message>
        <source>Connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>Starting the practice cluster</source>
        <translation>正在启动实验集群</translation>
    </message>
    <message>
        <source>Stopping the practice cluster</source>
        <translation>正在停止实验集群</translation>
    </message>
    <message>
        <source>Restoring the preferred leaders</source>
        <translation>正在恢复首选 Leader</translation>
    </message>
    <message>
        <source>Healing what was left</source>
        <translation>正在解除遗留故障</translation>
    </message>
    <message>
        <source>Looking for faults that an earlier run left</source>
        <translation>正在查找之前的运行遗留的故障</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>正在结束</translation>
    </message>
</context>
<context>
    <name>bd::ContainerFinder</name>
    <message>
        <source>Find Kafka in %1</source>
        <translation>在 %1 中查找 Kafka</translation>
    </message>
    <message>
        <source>Looking into the running containers…</source>
        <translation>正在查看运行中的容器…</translation>
    </message>
    <message>
        <source>Several clusters are running. Which one?</source>
        <translation>有多个集群在运行。选择哪一个？</translation>
    </message>
</context>
<context>
    <name>bd::ControllerFields</name>
    <message>
        <source>The controllers&apos; listener uses neither TLS nor SASL</source>
        <translation>控制器的监听器既不使用 TLS，也不使用 SASL</translation>
    </message>
    <message>
        <source>Controller %1</source>
        <translation>控制器 %1</translation>
    </message>
    <message>
        <source>Every controller answers this machine.</source>
        <translation>所有控制器都能响应本机。</translation>
    </message>
    <message numerus="yes">
        <source>This machine gets no answer from the listener of controller(s) %1 (%2). That is common, and no outage: the brokers tell who leads the quorum. But a controller&apos;s election cannot be timed then. Correct the addresses or the security here, and test again.</source>
        <translation>
            <numerusform>本机未收到控制器 %1 的监听器的响应（%2）。这很常见，并非服务中断：Broker 会告知谁是仲裁的 Leader。但这样就无法测量控制器选举的耗时。请在此更正地址或安全设置，然后重新测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the address of a controller.</source>
        <translation>“%1”不是控制器的地址。</translation>
    </message>
    <message>
        <source>Write HOST:PORT, or leave it empty.</source>
        <translation>请写成 HOST:PORT，或留空。</translation>
    </message>
</context>
<context>
    <name>bd::DialogPrompter</name>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>SSH host key</source>
        <translation>SSH 主机密钥</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Trust this key</source>
        <translation>信任此密钥</translation>
    </message>
</context>
<context>
    <name>bd::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Mask host names</source>
        <translation>隐去主机名</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Report (PDF)</source>
        <translation>报告（PDF）</translation>
    </message>
    <message>
        <source>Figures (CSV)</source>
        <translation>数据（CSV）</translation>
    </message>
    <message>
        <source>Add another run…</source>
        <translation>添加其他运行…</translation>
    </message>
    <message>
        <source>There is no preview while a run is being recorded. Saving works as usual.</source>
        <translation>记录运行期间不显示预览，但仍可照常保存。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Timeline on screen (PNG)</source>
        <translation>屏幕上的时间线（PNG）</translation>
    </message>
    <message>
        <source>Timeline on screen (SVG)</source>
        <translation>屏幕上的时间线（SVG）</translation>
    </message>
    <message>
        <source>Runbook (Markdown)</source>
        <translation>操作手册（Markdown）</translation>
    </message>
    <message>
        <source>Replay for a browser (HTML)</source>
        <translation>浏览器回放（HTML）</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>添加运行</translation>
    </message>
    <message>
        <source>Runs (*.drill)</source>
        <translation>运行 (*.drill)</translation>
    </message>
    <message>
        <source>Closing again drops what you typed.</source>
        <translation>再次关闭将丢弃你输入的内容。</translation>
    </message>
</context>
<context>
    <name>bd::FaultPanel</name>
    <message>
        <source>%1 (leads %2)</source>
        <translation>%1（%2 的 Leader）</translation>
    </message>
    <message>
        <source>The coordinator of %1</source>
        <translation>消费组 %1 的协调器</translation>
    </message>
    <message>
        <source>The leader of %1/%2</source>
        <translation>%1/%2 的 Leader</translation>
    </message>
    <message>
        <source>The leader of partition %1</source>
        <translation>分区 %1 的 Leader</translation>
    </message>
    <message>
        <source>A follower of partition %1</source>
        <translation>分区 %1 的一个 Follower</translation>
    </message>
    <message>
        <source>The active controller</source>
        <translation>活动控制器</translation>
    </message>
    <message>
        <source>The coordinator of the drill&apos;s group</source>
        <translation>演练消费组的协调器</translation>
    </message>
    <message>
        <source>All of zone %1</source>
        <translation>整个可用区 %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Length of the fault</source>
        <translation>故障时长</translation>
    </message>
    <message>
        <source>until I heal it</source>
        <translation>直到手动解除</translation>
    </message>
    <message>
        <source>For</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>optional: %1</source>
        <translation>可选：%1</translation>
    </message>
    <message>
        <source>Inspecting the host…</source>
        <translation>正在检查主机…</translation>
    </message>
    <message>
        <source>Inject…</source>
        <translation>注入…</translation>
    </message>
    <message>
        <source>Start a run first</source>
        <translation>请先开始运行</translation>
    </message>
</context>
<context>
    <name>bd::FlowView</name>
    <message>
        <source>Flow</source>
        <translation>数据流</translation>
    </message>
</context>
<context>
    <name>bd::GroupsPanel</name>
    <message>
        <source>Group</source>
        <translation>消费组</translation>
    </message>
    <message>
        <source>This client sees no consumer group.</source>
        <translation>此客户端看不到任何消费组。</translation>
    </message>
</context>
<context>
    <name>bd::GuidePanel</name>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Abort</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Leaves this step out. The run can then no longer pass.</source>
        <translation>略过此步骤。此后本次运行将不可能通过。</translation>
    </message>
    <message>
        <source>Heals every fault, and ends the run.</source>
        <translation>解除所有故障，并结束运行。</translation>
    </message>
    <message>
        <source>What this run showed</source>
        <translation>本次运行说明了什么</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1/%2 · %3</translation>
    </message>
    <message>
        <source>Go on without predicting</source>
        <translation>不预测，直接继续</translation>
    </message>
    <message>
        <source>Next: heal it</source>
        <translation>下一步：解除故障</translation>
    </message>
    <message>
        <source>Let it run by itself</source>
        <translation>自动运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>bd::HandsOnPanel</name>
    <message>
        <source>Name of a new topic</source>
        <translation>新主题的名称</translation>
    </message>
    <message>
        <source>name of a new topic</source>
        <translation>新主题的名称</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>min ISR</source>
        <translation>最小 ISR</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>key</source>
        <translation>key</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Value</translation>
    </message>
    <message>
        <source>value</source>
        <translation>value</translation>
    </message>
    <message>
        <source>Acknowledgements</source>
        <translation>确认级别</translation>
    </message>
    <message>
        <source>Kafka&apos;s own command</source>
        <translation>Kafka 自带命令</translation>
    </message>
    <message>
        <source>Kafka&apos;s own command for what you do shows here.</source>
        <translation>此处显示与你的操作对应的 Kafka 自带命令。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>回读</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Elect preferred</source>
        <translation>选举首选 Leader</translation>
    </message>
    <message>
        <source>Asking Kafka…</source>
        <translation>正在查询 Kafka…</translation>
    </message>
</context>
<context>
    <name>bd::HarmList</name>
    <message>
        <source>%1 (ended)</source>
        <translation>%1（已结束）</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
</context>
<context>
    <name>bd::HeaderBar</name>
    <message>
        <source>Heal all</source>
        <translation>全部解除</translation>
    </message>
    <message>
        <source>Consumer groups</source>
        <translation>消费组</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Full screen, for a projector (F5)</source>
        <translation>全屏显示，适合投影（F5）</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>no answer yet</source>
        <translation>尚无响应</translation>
    </message>
    <message>
        <source>%1 of %2 brokers up</source>
        <translation>%1/%2 个 Broker 在线</translation>
    </message>
    <message>
        <source>%1 of %2 controllers up</source>
        <translation>%1/%2 个控制器在线</translation>
    </message>
    <message>
        <source>view under %1 old</source>
        <translation>视图更新于 %1 内</translation>
    </message>
    <message>
        <source>view %1 old</source>
        <translation>视图更新于 %1 前</translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s) active</source>
        <translation>
            <numerusform>%n 个故障生效中</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · undo in %2</source>
        <translation>%1 · %2 后撤销</translation>
    </message>
    <message>
        <source>Practice cluster</source>
        <translation>实验集群</translation>
    </message>
    <message>
        <source>Recording %1</source>
        <translation>记录中 %1</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无响应</translation>
    </message>
</context>
<context>
    <name>bd::JournalPanel</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Elections</source>
        <translation>选举</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>bd::LibraryPanel</name>
    <message>
        <source>Let it run by itself</source>
        <translation>自动运行</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Open a drill file…</source>
        <translation>打开演练文件…</translation>
    </message>
    <message>
        <source>Put your application on trial…</source>
        <translation>测试你的应用…</translation>
    </message>
    <message>
        <source>Open a drill file</source>
        <translation>打开演练文件</translation>
    </message>
    <message>
        <source>Drills (*.yaml *.yml)</source>
        <translation>演练 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>The recovery project</source>
        <translation>恢复项目</translation>
    </message>
    <message>
        <source>The broker is back. Now prove that the business state is right: five drills, and one report.</source>
        <translation>Broker 恢复了。现在来证明业务状态是正确的：五个演练，一份报告。</translation>
    </message>
    <message>
        <source>%1 brokers</source>
        <translation>%1 个 Broker</translation>
    </message>
    <message>
        <source>access to the hosts</source>
        <translation>主机访问权限</translation>
    </message>
    <message>
        <source>about %1 without pauses</source>
        <translation>不含暂停约 %1</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>With Kafka&apos;s default intervals, this would wait five minutes for retention.</source>
        <translation>按 Kafka 的默认间隔，此演练要等五分钟保留策略才会生效。</translation>
    </message>
    <message>
        <source>The practice cluster can be started anew for it, which deletes its topics.</source>
        <translation>可以为此重建实验集群，这会删除其中的主题。</translation>
    </message>
    <message>
        <source>Start, step by step</source>
        <translation>开始分步演练</translation>
    </message>
    <message>
        <source>Reset the lab and start</source>
        <translation>重置实验集群并开始</translation>
    </message>
</context>
<context>
    <name>bd::LogStripsView</name>
    <message>
        <source>The replicas&apos; logs</source>
        <translation>各副本的日志</translation>
    </message>
</context>
<context>
    <name>bd::MainWindow</name>
    <message>
        <source>Open a recorded run…</source>
        <translation>打开运行记录…</translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation>连接集群…</translation>
    </message>
    <message>
        <source>Open a cluster&apos;s profile…</source>
        <translation>打开集群的连接配置…</translation>
    </message>
    <message>
        <source>Back to the first screen</source>
        <translation>返回首页</translation>
    </message>
    <message>
        <source>Open the practice cluster</source>
        <translation>打开实验集群</translation>
    </message>
    <message>
        <source>Reset the practice cluster</source>
        <translation>重置实验集群</translation>
    </message>
    <message>
        <source>Stop the practice cluster</source>
        <translation>停止实验集群</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when brokerdrill is next started.</source>
        <translation>下次启动 brokerdrill 时将切换语言。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The undo on %1 is failing. %2</source>
        <translation>%1 上的撤销持续失败。%2</translation>
    </message>
    <message>
        <source>The host of %1 is out of reach; it undoes the fault by itself within 15 s. %2</source>
        <translation>无法连接 %1 的主机；它会在 15 秒内自行撤销故障。%2</translation>
    </message>
    <message>
        <source>The undo on %1 could not be verified. %2</source>
        <translation>无法验证 %1 上的撤销。%2</translation>
    </message>
    <message>
        <source>By hand, on %1:  %2</source>
        <translation>在 %1 上手动执行：  %2</translation>
    </message>
    <message>
        <source>Heal now</source>
        <translation>立即解除</translation>
    </message>
    <message>
        <source>Open a recorded run</source>
        <translation>打开运行记录</translation>
    </message>
    <message>
        <source>Runs (*.drill)</source>
        <translation>运行 (*.drill)</translation>
    </message>
    <message>
        <source>Open a cluster&apos;s profile</source>
        <translation>打开集群的连接配置</translation>
    </message>
    <message>
        <source>Profiles (*.yaml *.yml)</source>
        <translation>连接配置 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Consumer groups</source>
        <translation>消费组</translation>
    </message>
    <message>
        <source>Saved %1. The run is not finished, so it has no verdict or ledger yet.</source>
        <translation>已保存 %1。运行尚未结束，因此还没有结论和对账结果。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Save the timeline</source>
        <translation>保存时间线</translation>
    </message>
    <message>
        <source>Pictures (*.png *.svg)</source>
        <translation>图片 (*.png *.svg)</translation>
    </message>
    <message>
        <source>Export the readiness check</source>
        <translation>导出就绪检查</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.json)</source>
        <translation>报告 (*.pdf *.json)</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>选择对比对象</translation>
    </message>
    <message>
        <source>Healing and finishing the run before closing. Close again to leave the rest to the hosts.</source>
        <translation>关闭前正在解除故障并结束运行。再次关闭则将余下工作交给主机。</translation>
    </message>
</context>
<context>
    <name>bd::NodeChecks</name>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Advertises</source>
        <translation>公布的地址</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH 主机</translation>
    </message>
    <message>
        <source>Reached through</source>
        <translation>访问方式</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Root or sudo</source>
        <translation>root 或 sudo</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>testing…</source>
        <translation>测试中…</translation>
    </message>
    <message>
        <source>SSH host of %1</source>
        <translation>%1 的 SSH 主机</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>works</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>bd::NoticeBoard</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>bd::PresenterView</name>
    <message>
        <source>Presenter view</source>
        <translation>演示视图</translation>
    </message>
    <message>
        <source>1 to %1: predict</source>
        <translation>1 至 %1：预测</translation>
    </message>
    <message>
        <source>→ next</source>
        <translation>→ 下一步</translation>
    </message>
    <message>
        <source>← back</source>
        <translation>← 上一步</translation>
    </message>
    <message>
        <source>P play or pause</source>
        <translation>P 播放/暂停</translation>
    </message>
    <message>
        <source>+ − speed</source>
        <translation>+ − 速度</translation>
    </message>
    <message>
        <source>P run by itself</source>
        <translation>P 自动运行</translation>
    </message>
    <message>
        <source>P pause</source>
        <translation>P 暂停</translation>
    </message>
    <message>
        <source>S skip</source>
        <translation>S 跳过</translation>
    </message>
    <message>
        <source>H heal all</source>
        <translation>H 全部解除</translation>
    </message>
    <message>
        <source>X abort</source>
        <translation>X 中止</translation>
    </message>
    <message>
        <source>Esc leave</source>
        <translation>Esc 退出</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Replay at %1 ×</source>
        <translation>%1 × 回放</translation>
    </message>
    <message>
        <source>Replay, paused</source>
        <translation>回放已暂停</translation>
    </message>
</context>
<context>
    <name>bd::ProfileForm</name>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>host:port of any broker</source>
        <translation>任一 Broker 的 host:port</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>TLS, or mutual TLS</source>
        <translation>TLS 或双向 TLS</translation>
    </message>
    <message>
        <source>SASL over TLS</source>
        <translation>SASL + TLS</translation>
    </message>
    <message>
        <source>SASL, unencrypted</source>
        <translation>SASL，不加密</translation>
    </message>
    <message>
        <source>Mechanism</source>
        <translation>机制</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Token server</source>
        <translation>令牌服务器</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>客户端密钥</translation>
    </message>
    <message>
        <source>Keytab</source>
        <translation>Keytab</translation>
    </message>
    <message>
        <source>none: your ticket from kinit</source>
        <translation>留空：使用 kinit 获得的票据</translation>
    </message>
    <message>
        <source>Principal</source>
        <translation>主体</translation>
    </message>
    <message>
        <source>the keytab&apos;s first</source>
        <translation>keytab 中的第一个</translation>
    </message>
    <message>
        <source>AWS profile</source>
        <translation>AWS 配置文件</translation>
    </message>
    <message>
        <source>the usual one of your aws program</source>
        <translation>aws 程序的默认配置</translation>
    </message>
    <message>
        <source>Trusted CAs</source>
        <translation>受信任的 CA</translation>
    </message>
    <message>
        <source>the system&apos;s; or PEM, PKCS#12, JKS</source>
        <translation>系统自带；或 PEM、PKCS#12、JKS</translation>
    </message>
    <message>
        <source>Key store</source>
        <translation>密钥库</translation>
    </message>
    <message>
        <source>only for mutual TLS</source>
        <translation>仅用于双向 TLS</translation>
    </message>
    <message>
        <source>Its password</source>
        <translation>对应密码</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>Check the brokers&apos; host names</source>
        <translation>校验 Broker 的主机名</translation>
    </message>
    <message>
        <source>Where passwords are kept</source>
        <translation>密码的保存位置</translation>
    </message>
    <message>
        <source>Passwords</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>SSH, for faults</source>
        <translation>SSH（用于注入故障）</translation>
    </message>
    <message>
        <source>as in ~/.ssh/config</source>
        <translation>同 ~/.ssh/config</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>the agent&apos;s, or your usual ones</source>
        <translation>agent 中的密钥，或你的常用密钥</translation>
    </message>
    <message>
        <source>Known hosts</source>
        <translation>已知主机</translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation>跳板机</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>连接配置</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>such as staging</source>
        <translation>例如 staging</translation>
    </message>
    <message>
        <source>Probe topic</source>
        <translation>探针主题</translation>
    </message>
    <message>
        <source>none: each run makes its own</source>
        <translation>无：每次运行自行创建</translation>
    </message>
    <message>
        <source>Read-only: no faults, no writes</source>
        <translation>只读：不注入故障，不写入</translation>
    </message>
    <message>
        <source>No SSH: access is &quot;%1&quot;</source>
        <translation>不使用 SSH：访问方式为“%1”</translation>
    </message>
    <message>
        <source>Read them from %1</source>
        <translation>从 %1 读取</translation>
    </message>
    <message>
        <source>Leave them where they are</source>
        <translation>保留在原处</translation>
    </message>
    <message>
        <source>Ask for them each time</source>
        <translation>每次询问</translation>
    </message>
    <message>
        <source>Keep them in the system keychain</source>
        <translation>保存到系统密钥环</translation>
    </message>
    <message>
        <source>No broker is given.</source>
        <translation>未指定 Broker。</translation>
    </message>
    <message>
        <source>Enter the address of any one, as host:port.</source>
        <translation>请以 host:port 形式输入任一 Broker 的地址。</translation>
    </message>
    <message>
        <source>A profile cannot be named &quot;%1&quot;.</source>
        <translation>连接配置不能命名为“%1”。</translation>
    </message>
    <message>
        <source>Choose a name other than &quot;lab&quot;, with no slash and no dot in front.</source>
        <translation>请使用“lab”以外的名称，不含斜杠，且不以点号开头。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port.</source>
        <translation>“%1”不是端口。</translation>
    </message>
    <message>
        <source>Enter a number up to 65535, or nothing.</source>
        <translation>请输入不超过 65535 的数字，或留空。</translation>
    </message>
</context>
<context>
    <name>bd::ProgramsDialog</name>
    <message>
        <source>The cluster&apos;s name</source>
        <translation>集群名称</translation>
    </message>
    <message>
        <source>Before the drill starts</source>
        <translation>演练开始之前</translation>
    </message>
    <message>
        <source>The drill runs these commands on this machine, as you, in %1. None outlives the run.</source>
        <translation>演练将以你的身份在本机的 %1 中执行这些命令。运行结束后不会留下任何进程。</translation>
    </message>
    <message>
        <source>Type the cluster&apos;s name to go ahead.</source>
        <translation>输入集群名称以继续。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>bd::ReadinessPanel</name>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The roles have changed: check again</source>
        <translation>角色已变化：请重新检查</translation>
    </message>
    <message>
        <source>What if it is lost?</source>
        <translation>失去它会怎样？</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>未看到</translation>
    </message>
    <message>
        <source>Topic to repair</source>
        <translation>要修复的主题</translation>
    </message>
    <message>
        <source>I mean to take partitions below min ISR</source>
        <translation>我确实要让分区低于最小 ISR</translation>
    </message>
    <message>
        <source>Repair it on the lab</source>
        <translation>在实验集群上修复</translation>
    </message>
    <message>
        <source>Save a plan for three replicas…</source>
        <translation>保存三副本方案…</translation>
    </message>
    <message>
        <source>Adding replicas to %1…</source>
        <translation>正在为 %1 增加副本…</translation>
    </message>
    <message>
        <source>Every partition of %1 now has three replicas in sync.</source>
        <translation>%1 的每个分区现在都有三个同步副本。</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>保存方案</translation>
    </message>
    <message>
        <source>Plans (*.json)</source>
        <translation>方案 (*.json)</translation>
    </message>
    <message>
        <source>Saved; nothing was changed. To carry it out:  %1</source>
        <translation>已保存，未作任何更改。执行方法：  %1</translation>
    </message>
</context>
<context>
    <name>bd::ReplayBar</name>
    <message>
        <source>Position in the replay</source>
        <translation>回放位置</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>bd::ResetForm</name>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Where to</source>
        <translation>目标位置</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Restore the old offsets…</source>
        <translation>还原原偏移量…</translation>
    </message>
    <message>
        <source>Reset as previewed</source>
        <translation>按预览重置</translation>
    </message>
    <message>
        <source>back by</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>to offset</source>
        <translation>到偏移量</translation>
    </message>
    <message>
        <source>to the start</source>
        <translation>到开头</translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>到末尾</translation>
    </message>
    <message>
        <source>Kafka&apos;s own command</source>
        <translation>Kafka 自带命令</translation>
    </message>
    <message>
        <source>Reset offsets</source>
        <translation>重置偏移量</translation>
    </message>
    <message>
        <source>all partitions</source>
        <translation>所有分区</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Restore as previewed</source>
        <translation>按预览还原</translation>
    </message>
    <message>
        <source>A preview changes nothing.</source>
        <translation>预览不会作任何更改。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an offset or a count.</source>
        <translation>“%1”不是偏移量或条数。</translation>
    </message>
    <message>
        <source>Type digits alone, such as 1500.</source>
        <translation>请只输入数字，例如 1500。</translation>
    </message>
    <message>
        <source>Asking Kafka…</source>
        <translation>正在查询 Kafka…</translation>
    </message>
    <message>
        <source>%1 of the records asked for lie before the earliest offset. No reset brings them back.</source>
        <translation>所请求的记录中有 %1 条位于最早偏移量之前，任何重置都无法找回。</translation>
    </message>
    <message>
        <source>brokerdrill resets only a drill&apos;s own groups, on a cluster that it may change. The group&apos;s owner can run Kafka&apos;s command, with --execute in place of --dry-run.</source>
        <translation>brokerdrill 只在允许更改的集群上重置演练自己的消费组。消费组的所有者可以运行 Kafka 的命令，把 --dry-run 换成 --execute。</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>尚未作任何更改。</translation>
    </message>
    <message>
        <source>The old offsets are back, and were read back.</source>
        <translation>原偏移量已还原，并已回读核实。</translation>
    </message>
    <message>
        <source>The group has the proposed offsets: they were read back.</source>
        <translation>消费组已采用拟设的偏移量：已回读核实。</translation>
    </message>
    <message>
        <source>Offsets were reset by hand, as by: %1</source>
        <translation>已手动重置偏移量，等效命令：%1</translation>
    </message>
</context>
<context>
    <name>bd::RoleMap</name>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>In sync</source>
        <translation>已同步</translation>
    </message>
    <message>
        <source>Out of ISR</source>
        <translation>不在 ISR</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>Role map</source>
        <translation>角色图</translation>
    </message>
</context>
<context>
    <name>bd::RolesPanel</name>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>find a topic, group or node</source>
        <translation>查找主题、消费组或节点</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>角色图</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Quorum</source>
        <translation>仲裁</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>消费组</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>The drill&apos;s topic</source>
        <translation>演练的主题</translation>
    </message>
    <message>
        <source>as at %1</source>
        <translation>%1 时的状态</translation>
    </message>
    <message>
        <source>as at the end of the run</source>
        <translation>运行结束时的状态</translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s)</source>
        <translation>
            <numerusform>%n 个副本</numerusform>
        </translation>
    </message>
    <message>
        <source>min ISR %1</source>
        <translation>最小 ISR %1</translation>
    </message>
    <message>
        <source>Waiting for the cluster to answer…</source>
        <translation>正在等待集群响应…</translation>
    </message>
</context>
<context>
    <name>bd::RunPanel</name>
    <message>
        <source>Finish and reconcile</source>
        <translation>结束并对账</translation>
    </message>
    <message>
        <source>Restore preferred leaders</source>
        <translation>恢复首选 Leader</translation>
    </message>
    <message>
        <source>Save as a drill…</source>
        <translation>另存为演练…</translation>
    </message>
    <message>
        <source>Compare with another run…</source>
        <translation>与其他运行对比…</translation>
    </message>
    <message>
        <source>Back to the live cluster</source>
        <translation>返回实时集群</translation>
    </message>
    <message>
        <source>Gives the partitions that the faults moved back to their preferred leaders, so that the next fault starts from the same cluster.</source>
        <translation>将因故障而转移的分区交还首选 Leader，使下一个故障从相同的集群状态开始。</translation>
    </message>
    <message>
        <source>Save as a drill</source>
        <translation>另存为演练</translation>
    </message>
    <message>
        <source>Drills (*.yaml)</source>
        <translation>演练 (*.yaml)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source> records/s</source>
        <translation> 条/s</translation>
    </message>
    <message>
        <source>Acknowledgements</source>
        <translation>确认级别</translation>
    </message>
    <message>
        <source>all: the in-sync replicas</source>
        <translation>all：所有同步副本</translation>
    </message>
    <message>
        <source>1: the leader alone</source>
        <translation>1：仅 Leader</translation>
    </message>
    <message>
        <source>0: nobody</source>
        <translation>0：不等确认</translation>
    </message>
    <message>
        <source>one on every broker</source>
        <translation>每个 Broker 一个</translation>
    </message>
    <message>
        <source>Your own topics and groups, and stop rules. They hold for the drills on the left too.</source>
        <translation>你自己的主题和消费组，以及停止规则。它们也适用于左侧的演练。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Acks</source>
        <translation>Acks</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Pick topics and groups…</source>
        <translation>选择主题和消费组…</translation>
    </message>
    <message numerus="yes">
        <source>%n picked…</source>
        <translation>
            <numerusform>已选 %n 个…</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on to drill %1 of %2</source>
        <translation>继续演练 %1/%2</translation>
    </message>
    <message>
        <source>The project&apos;s report…</source>
        <translation>项目报告…</translation>
    </message>
    <message>
        <source>Leave the project</source>
        <translation>退出项目</translation>
    </message>
    <message>
        <source>Close this run</source>
        <translation>关闭本次运行</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>A run by hand</source>
        <translation>手动运行</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Recorded in %1</source>
        <translation>记录在 %1</translation>
    </message>
    <message>
        <source>Writing %1 records a second with acks=%2.</source>
        <translation>正以 acks=%2 每秒写入 %1 条记录。</translation>
    </message>
    <message>
        <source>Probes write and read numbered records, so that every fault can be measured.</source>
        <translation>探针持续读写带编号的记录，以便测量每个故障。</translation>
    </message>
</context>
<context>
    <name>bd::TableView</name>
    <message>
        <source>Nothing yet</source>
        <translation>暂无内容</translation>
    </message>
</context>
<context>
    <name>bd::TallyPanel</name>
    <message>
        <source>rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>%1 records are waiting for an answer.</source>
        <translation>%1 条记录正在等待应答。</translation>
    </message>
    <message>
        <source>Lost and duplicated: known at the end.</source>
        <translation>丢失和重复：结束时才能得知。</translation>
    </message>
</context>
<context>
    <name>bd::Text</name>
    <message>
        <source>NOT CHECKED</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Print the result, or the refusal, as JSON.</source>
        <translation>以 JSON 输出结果或拒绝原因。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: brokerdrill %1</source>
        <translation>用法：brokerdrill %1</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>缺少参数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Give --%1 a whole number.</source>
        <translation>请为 --%1 指定整数。</translation>
    </message>
    <message>
        <source>&quot;lab&quot;, the name of a saved profile, or the path of a profile.</source>
        <translation>“lab”、已保存的连接配置的名称，或连接配置的路径。</translation>
    </message>
    <message>
        <source>No cluster was named.</source>
        <translation>未指定集群。</translation>
    </message>
    <message>
        <source>Add --cluster lab, or --cluster with a profile.</source>
        <translation>请加上 --cluster lab，或用 --cluster 指定连接配置。</translation>
    </message>
    <message>
        <source>Write the recorded lessons into this folder, as a course for a browser.</source>
        <translation>把已录制的课程写入此文件夹，供浏览器使用。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>您自己的：%1</translation>
    </message>
    <message>
        <source>%1 runs these in turn: %2.</source>
        <translation>%1 依次运行：%2。</translation>
    </message>
    <message>
        <source>The topics and groups of earlier runs could not be listed.</source>
        <translation>无法列出以往运行的主题和消费者组。</translation>
    </message>
    <message>
        <source>No run named &quot;%1&quot; has left anything.</source>
        <translation>没有名为“%1”的运行留下任何内容。</translation>
    </message>
    <message>
        <source>&quot;brokerdrill heal&quot; lists those that have.</source>
        <translation>“brokerdrill heal”会列出有遗留内容的运行。</translation>
    </message>
    <message>
        <source>Remove them?</source>
        <translation>要删除吗？</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>To remove them, add %1.</source>
        <translation>要删除它们，请加上 %1。</translation>
    </message>
    <message>
        <source>Remove the topics and groups of this machine&apos;s runs that died, without asking.</source>
        <translation>不经询问，删除本机意外终止的运行留下的主题和消费者组。</translation>
    </message>
    <message>
        <source>Remove those of this run, whatever became of it.</source>
        <translation>删除该运行的主题和消费者组，无论其结局如何。</translation>
    </message>
    <message>
        <source>Asking the hosts for faults, and waiting for their undo…</source>
        <translation>正在向各主机查询故障，并等待撤销…</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is left on the %n host(s).</source>
        <translation>
            <numerusform>%n 台主机上均无遗留故障。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 names no broker.</source>
        <translation>%1 未指定 Broker。</translation>
    </message>
    <message>
        <source>Add --bootstrap HOST:PORT.</source>
        <translation>请加上 --bootstrap HOST:PORT。</translation>
    </message>
    <message>
        <source>%1 already exists, and an import never replaces a file.</source>
        <translation>%1 已存在，导入不会覆盖文件。</translation>
    </message>
    <message>
        <source>Where to write the drills.</source>
        <translation>演练文件写到哪里。</translation>
    </message>
    <message>
        <source>%1 already holds drills.</source>
        <translation>%1 中已有演练。</translation>
    </message>
    <message>
        <source>Choose another name, or delete it first.</source>
        <translation>请换一个名称，或先将其删除。</translation>
    </message>
    <message>
        <source>Read them, delete any that you do not want, and then: %1</source>
        <translation>请先阅读，删掉不想要的，然后运行：%1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1. Its secrets are in the system keychain.</source>
        <translation>已写入 %1。其机密信息保存在系统密钥环中。</translation>
    </message>
    <message>
        <source>Wrote %1. It holds no secrets: they stay in the imported file.</source>
        <translation>已写入 %1。其中不含机密信息：它们仍留在被导入的文件中。</translation>
    </message>
    <message>
        <source>Write a profile.</source>
        <translation>写出连接配置。</translation>
    </message>
    <message>
        <source>Which profile of Spring or Quarkus, or which cluster of MirrorMaker.</source>
        <translation>Spring 或 Quarkus 的哪个 profile，或 MirrorMaker 的哪个集群。</translation>
    </message>
    <message>
        <source>The brokers, in place of those that the file names.</source>
        <translation>Broker 列表，取代文件中指定的 Broker。</translation>
    </message>
    <message>
        <source>With --out: copy the secrets to the system keychain.</source>
        <translation>与 --out 同用：将机密信息复制到系统密钥环。</translation>
    </message>
    <message>
        <source>The file names no broker: give one with --bootstrap.</source>
        <translation>文件未指定 Broker：请用 --bootstrap 指定。</translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>已忽略：%1</translation>
    </message>
    <message>
        <source>The Kafka version; %1 by default.</source>
        <translation>Kafka 版本；默认为 %1。</translation>
    </message>
    <message>
        <source>&quot;dedicated&quot; controllers, the default; &quot;combined&quot; nodes; or &quot;zookeeper&quot;.</source>
        <translation>“dedicated”（独立控制器，默认）、“combined”（混合节点）或“zookeeper”。</translation>
    </message>
    <message>
        <source>How many dedicated controllers; 1 by default.</source>
        <translation>独立控制器的数量；默认为 1。</translation>
    </message>
    <message>
        <source>&quot;static&quot;, the default, with a fixed list of voters; or &quot;dynamic&quot;.</source>
        <translation>“static”（默认，投票者列表固定）或“dynamic”。</translation>
    </message>
    <message>
        <source>Shorten Kafka&apos;s timeouts, and its retention and cleaner intervals.</source>
        <translation>缩短 Kafka 的超时时间，以及保留检查和日志清理的间隔。</translation>
    </message>
    <message>
        <source>Also serve the brokers on 127.0.0.1:9092 to 9094, for programs outside the lab.</source>
        <translation>同时在 127.0.0.1:9092 至 9094 上提供 broker，供实验集群之外的程序使用。</translation>
    </message>
    <message>
        <source>Publish them on this port and the next two.</source>
        <translation>在此端口及其后两个端口上发布。</translation>
    </message>
    <message>
        <source>Override a server setting. May be repeated.</source>
        <translation>覆盖一项服务端配置。可重复指定。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no value.</source>
        <translation>“%1”没有值。</translation>
    </message>
    <message>
        <source>Write --set KEY=VALUE, such as --set min.insync.replicas=1.</source>
        <translation>请写成 --set KEY=VALUE，例如 --set min.insync.replicas=1。</translation>
    </message>
    <message>
        <source>No running cluster is named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的集群在运行。</translation>
    </message>
    <message>
        <source>Several clusters are running: %1.</source>
        <translation>有多个集群在运行：%1。</translation>
    </message>
    <message>
        <source>Choose one, as with --cluster %1.</source>
        <translation>请选择一个，例如 --cluster %1。</translation>
    </message>
    <message>
        <source>Look in Docker&apos;s current context, or in Podman if there is no Docker.</source>
        <translation>在 Docker 的当前上下文中查找；没有 Docker 时在 Podman 中查找。</translation>
    </message>
    <message>
        <source>Look in Podman.</source>
        <translation>在 Podman 中查找。</translation>
    </message>
    <message>
        <source>The one to take, if several are running.</source>
        <translation>有多个集群在运行时，要选用的那一个。</translation>
    </message>
    <message>
        <source>Write the profile there, and not among the saved ones.</source>
        <translation>将连接配置写到该位置，而不放入已保存的配置中。</translation>
    </message>
    <message>
        <source>Say where to look.</source>
        <translation>请指明查找位置。</translation>
    </message>
    <message>
        <source>Give either --docker or --podman.</source>
        <translation>请给出 --docker 或 --podman 之一。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>The cluster %1, at %2</source>
        <translation>集群 %1，地址 %2</translation>
    </message>
    <message>
        <source>Next: brokerdrill check --cluster %1</source>
        <translation>下一步：brokerdrill check --cluster %1</translation>
    </message>
    <message>
        <source>What clients need: &quot;plaintext&quot;, the default, &quot;tls&quot;, &quot;mtls&quot;, &quot;scram&quot;, &quot;oauth&quot; or &quot;kerberos&quot;.</source>
        <translation>客户端所需的安全方式：“plaintext”（默认）、“tls”、“mtls”、“scram”、“oauth”或“kerberos”。</translation>
    </message>
    <message>
        <source>Give each broker this many log folders, each on a file system of 256 MB in memory.</source>
        <translation>为每个 Broker 提供这么多日志目录，每个位于内存中 256 MB 的文件系统上。</translation>
    </message>
    <message>
        <source>A jar or a folder of classes for the nodes, such as a plug-in. May be repeated.</source>
        <translation>供节点使用的 jar 或类目录，例如插件。可重复指定。</translation>
    </message>
    <message>
        <source>%1 does not exist, or has a colon in its path.</source>
        <translation>%1 不存在，或其路径中含有冒号。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>The lab is running: Kafka %1, %2, fast timeouts.</source>
        <translation>实验集群正在运行：Kafka %1，%2，短超时。</translation>
    </message>
    <message>
        <source>The lab is running: Kafka %1, %2.</source>
        <translation>实验集群正在运行：Kafka %1，%2。</translation>
    </message>
    <message>
        <source>Clients need %1: see %2.</source>
        <translation>客户端需使用 %1：见 %2。</translation>
    </message>
    <message>
        <source>Programs on this machine reach it at %1. Their settings are in %2.</source>
        <translation>本机程序可通过 %1 访问。所需设置见 %2。</translation>
    </message>
    <message>
        <source>The lab is not running.</source>
        <translation>实验集群未运行。</translation>
    </message>
    <message>
        <source>The lab is already running, with other options.</source>
        <translation>实验集群已在运行，但选项不同。</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill lab down&quot; first; its data will be lost.</source>
        <translation>请先执行“brokerdrill lab down”；其数据将丢失。</translation>
    </message>
    <message>
        <source>Also download what --security oauth needs.</source>
        <translation>同时下载 --security oauth 所需的文件。</translation>
    </message>
    <message>
        <source>Kafka is in %1.</source>
        <translation>Kafka 位于 %1。</translation>
    </message>
    <message>
        <source>Run on this node, not on the client network.</source>
        <translation>在此节点上执行，而不是在客户端网络中。</translation>
    </message>
    <message>
        <source>This fault is only for the lab.</source>
        <translation>此故障仅用于实验集群。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>“%1”不是命令。</translation>
    </message>
    <message>
        <source>Going on without a log: %1</source>
        <translation>将继续运行，但不写日志：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known.</source>
        <translation>无法识别“%1”。</translation>
    </message>
    <message>
        <source>How many each partition should have; 3 by default.</source>
        <translation>每个分区应有的副本数；默认为 3。</translation>
    </message>
    <message>
        <source>Write the plan to this file, and not to standard output.</source>
        <translation>将方案写入此文件，而不是标准输出。</translation>
    </message>
    <message>
        <source>On the lab: carry it out, and wait for the new replicas.</source>
        <translation>在实验集群上：执行方案，并等待新副本就绪。</translation>
    </message>
    <message>
        <source>With below-min-isr: apply a plan that stops writes while it copies.</source>
        <translation>取值 below-min-isr：执行一个在复制期间会中断写入的方案。</translation>
    </message>
    <message>
        <source>A repair needs at least two replicas.</source>
        <translation>修复至少需要两个副本。</translation>
    </message>
    <message>
        <source>Give --replicas 3.</source>
        <translation>请指定 --replicas 3。</translation>
    </message>
    <message>
        <source>Every partition of %1 has %2 replicas or more.</source>
        <translation>%1 的每个分区都至少有 %2 个副本。</translation>
    </message>
    <message>
        <source>Every partition of %1 now has %2 replicas in sync.</source>
        <translation>%1 的每个分区现在都有 %2 个同步副本。</translation>
    </message>
    <message>
        <source>To avoid that, lower its min.insync.replicas until the copy is done.</source>
        <translation>要避免这一点，请在复制完成前调低它的 min.insync.replicas。</translation>
    </message>
    <message>
        <source>Nothing was changed. To carry the plan out, and later to lift the throttle with --verify in place of --execute:
  %1</source>
        <translation>未作任何更改。用以下命令执行方案，之后将 --execute 换成 --verify 以取消限流：
  %1</translation>
    </message>
    <message>
        <source>Export to this file; its ending picks the format.</source>
        <translation>导出到此文件；格式由扩展名决定。</translation>
    </message>
    <message>
        <source>&quot;a4&quot;, the default, or &quot;letter&quot;.</source>
        <translation>“a4”（默认）或“letter”。</translation>
    </message>
    <message>
        <source>Put host-1, host-2... in place of host names and addresses.</source>
        <translation>用 host-1、host-2… 替换主机名和地址。</translation>
    </message>
    <message>
        <source>%1 holds a run that was named before it.</source>
        <translation>%1 中的运行在前面已经指定过。</translation>
    </message>
    <message>
        <source>Name each run once.</source>
        <translation>每次运行只能指定一次。</translation>
    </message>
    <message>
        <source>Exit with 1 if the last run lost anything, or has a gap beyond the spread of those before it.</source>
        <translation>如果最后一次运行丢失了数据，或中断时间超出此前各次的波动范围，则以 1 退出。</translation>
    </message>
    <message>
        <source>Two runs are compared.</source>
        <translation>只能比较两次运行。</translation>
    </message>
    <message>
        <source>To judge the last of several by the others, add --fail-on-regression.</source>
        <translation>要用其余几次来评判最后一次，请加上 --fail-on-regression。</translation>
    </message>
    <message>
        <source>No broker with a current view is answering. These are the last roles that were seen.</source>
        <translation>持有最新视图的 Broker 均无响应。以下是最后一次看到的角色。</translation>
    </message>
    <message>
        <source>Show only this topic. May be repeated.</source>
        <translation>只显示此主题。可重复指定。</translation>
    </message>
    <message>
        <source>Show only this group&apos;s coordinator. May be repeated.</source>
        <translation>只显示此消费组的协调器。可重复指定。</translation>
    </message>
    <message>
        <source>Go on, and print again on every change.</source>
        <translation>持续运行，每次变化时重新输出。</translation>
    </message>
    <message>
        <source>The cluster has no topic &quot;%1&quot;, or does not show it to this client.</source>
        <translation>集群中没有主题“%1”，或该主题对此客户端不可见。</translation>
    </message>
    <message>
        <source>Leave out --topic to list them all.</source>
        <translation>去掉 --topic 可列出全部主题。</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>这是一次试运行，未作任何更改。</translation>
    </message>
    <message>
        <source>Reset the lab for it, and lose its data?</source>
        <translation>是否为此重置实验集群并丢弃其数据？</translation>
    </message>
    <message>
        <source>Go ahead?</source>
        <translation>是否继续？</translation>
    </message>
    <message>
        <source>Cancelling: healing first. Interrupt again to leave the rest to the hosts.</source>
        <translation>正在取消：先解除故障。再次中断则将余下工作交给主机。</translation>
    </message>
    <message>
        <source>Leaving the rest to the hosts.</source>
        <translation>余下工作交给主机完成。</translation>
    </message>
    <message>
        <source>Restore the preferred leaders now?</source>
        <translation>现在恢复首选 Leader 吗？</translation>
    </message>
    <message>
        <source>To restore the preferred leaders: %1</source>
        <translation>如需恢复首选 Leader，请执行：%1</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>第 %1 次运行，共 %2 次</translation>
    </message>
    <message>
        <source>The run is recorded in %1</source>
        <translation>本次运行记录在 %1</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>运行已取消。</translation>
    </message>
    <message>
        <source>The fault on %1 was not seen to be undone. To undo it by hand, on %2: %3</source>
        <translation>未能确认 %1 上的故障已撤销。如需手动撤销，请在 %2 上执行：%3</translation>
    </message>
    <message>
        <source>Where to record the run; by default in the user&apos;s data folder.</source>
        <translation>运行记录的保存位置；默认在用户的数据文件夹中。</translation>
    </message>
    <message>
        <source>Print targets, impact, commands and undo, and change nothing.</source>
        <translation>输出目标、影响、命令及撤销方法，不作任何更改。</translation>
    </message>
    <message>
        <source>At the end, export one report of all the runs.</source>
        <translation>结束时导出一份涵盖所有运行的报告。</translation>
    </message>
    <message>
        <source>%1 has no steps.</source>
        <translation>%1 没有步骤。</translation>
    </message>
    <message>
        <source>Add &quot;steps&quot;, or have &quot;brokerdrill trial&quot; put its application through the standard rounds.</source>
        <translation>请添加 &quot;steps&quot;，或用 &quot;brokerdrill trial&quot; 让应用经历标准的各轮故障。</translation>
    </message>
    <message>
        <source>Hold only this round: %1. May be repeated.</source>
        <translation>只进行这一轮：%1。可重复指定。</translation>
    </message>
    <message>
        <source>%1 has steps of its own.</source>
        <translation>%1 有自己的步骤。</translation>
    </message>
    <message>
        <source>Carry them out with &quot;brokerdrill run&quot;. For a trial, leave them out, and give it &quot;pipelines&quot; or &quot;requests&quot;.</source>
        <translation>请用 &quot;brokerdrill run&quot; 执行。若要做应用测试，请去掉步骤，并提供 &quot;pipelines&quot; 或 &quot;requests&quot;。</translation>
    </message>
    <message>
        <source>Allow a harm: %1. May be repeated.</source>
        <translation>允许一种损害：%1。可重复指定。</translation>
    </message>
    <message>
        <source>Accept a risk to a real cluster, by giving its name.</source>
        <translation>输入真实集群的名称，以示接受对它的风险。</translation>
    </message>
    <message>
        <source>Probe this existing topic, and make none.</source>
        <translation>探测这个现有主题，不新建主题。</translation>
    </message>
    <message>
        <source>Stay this long before each step at which the guide would wait.</source>
        <translation>在向导本会等待的每一步之前停留这么久。</translation>
    </message>
    <message>
        <source>Run it N times, for a median and a worst case. Each run gets a file of its own.</source>
        <translation>运行 N 次，以得出中位数和最差值。每次运行各存一个文件。</translation>
    </message>
    <message>
        <source>At the end, restore the preferred leaders that the faults displaced.</source>
        <translation>结束时，恢复因故障而被替换的首选 Leader。</translation>
    </message>
    <message>
        <source>Leave the drill&apos;s topic and groups in place.</source>
        <translation>保留演练的主题和消费组。</translation>
    </message>
    <message>
        <source>Commands that the drill runs on this machine</source>
        <translation>演练将在本机执行的命令</translation>
    </message>
    <message>
        <source>Do not ask before each fault, nor before the drill&apos;s own commands.</source>
        <translation>每次故障前以及执行演练自带的命令前都不询问。</translation>
    </message>
    <message>
        <source>The drill&apos;s commands were not confirmed.</source>
        <translation>演练的命令未获确认。</translation>
    </message>
    <message>
        <source>A drill is repeated from 1 to 100 times.</source>
        <translation>演练可重复 1 到 100 次。</translation>
    </message>
    <message>
        <source>Give --repeat a number in that range.</source>
        <translation>请为 --repeat 指定此范围内的数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration.</source>
        <translation>“%1”不是时长。</translation>
    </message>
    <message>
        <source>Give --pace up to an hour, such as 4s.</source>
        <translation>请为 --pace 指定不超过一小时的时长，例如 4s。</translation>
    </message>
    <message>
        <source>--confirm names &quot;%1&quot;, but this cluster is &quot;%2&quot;.</source>
        <translation>--confirm 指定的是“%1”，但此集群是“%2”。</translation>
    </message>
    <message>
        <source>Check that it is the cluster you mean.</source>
        <translation>请确认这是你要操作的集群。</translation>
    </message>
    <message>
        <source>Each fault must be confirmed, and there is no terminal to ask on.</source>
        <translation>每个故障都必须确认，但没有可供询问的终端。</translation>
    </message>
    <message>
        <source>See what it would do with --dry-run, then pass --yes.</source>
        <translation>请先用 --dry-run 查看将执行的操作，再加上 --yes。</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>改进建议</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，持续 %2</translation>
    </message>
    <message>
        <source>%1, until healed</source>
        <translation>%1，直到解除</translation>
    </message>
    <message>
        <source>Predicted impact</source>
        <translation>预计影响</translation>
    </message>
    <message>
        <source>Commands for node %1, on %2</source>
        <translation>针对节点 %1 的命令，在 %2 上执行</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source> [y/N] </source>
        <translation> [y/N] </translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>没有可用于打开窗口的显示环境。</translation>
    </message>
    <message>
        <source>Set DISPLAY, or use a command that needs none: see brokerdrill --help.</source>
        <translation>请设置 DISPLAY，或使用无需显示环境的命令：见 brokerdrill --help。</translation>
    </message>
    <message>
        <source>The profile names the environment variable %1, which is not set.</source>
        <translation>连接配置引用了环境变量 %1，但该变量未设置。</translation>
    </message>
    <message>
        <source>Set it, or remove it from the profile to be asked.</source>
        <translation>请设置它，或将其从连接配置中删除，改为询问输入。</translation>
    </message>
    <message>
        <source>%1 no longer holds the secret %2.</source>
        <translation>%1 中已没有机密信息 %2。</translation>
    </message>
    <message>
        <source>Import it again, or change &quot;secrets&quot; in the profile.</source>
        <translation>请重新导入，或修改连接配置中的“secrets”。</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>请输入密码（%1）：</translation>
    </message>
    <message>
        <source>The password for %1 was not given.</source>
        <translation>未提供密码（%1）。</translation>
    </message>
    <message>
        <source>Where nobody can be asked, name an environment variable in the profile: secrets: {%1: &quot;env:NAME&quot;}.</source>
        <translation>无法询问时，请在连接配置中指定环境变量：secrets: {%1: &quot;env:NAME&quot;}。</translation>
    </message>
    <message>
        <source>%1 holds no revocation list.</source>
        <translation>%1 中没有吊销列表。</translation>
    </message>
    <message>
        <source>Give it as PEM.</source>
        <translation>请以 PEM 格式提供。</translation>
    </message>
    <message>
        <source>The key store has no key &quot;%1&quot;.</source>
        <translation>密钥库中没有密钥“%1”。</translation>
    </message>
    <message>
        <source>The brokers accept several keys of the store. Use &quot;%1&quot;, which is made out to %2?</source>
        <translation>Broker 接受密钥库中的多个密钥。是否使用颁发给 %2 的“%1”？</translation>
    </message>
    <message>
        <source>The brokers accept several keys of the store: %1.</source>
        <translation>Broker 接受密钥库中的多个密钥：%1。</translation>
    </message>
    <message>
        <source>Name one in the profile, as ssl.key.alias.</source>
        <translation>请在连接配置中用 ssl.key.alias 指定一个。</translation>
    </message>
    <message>
        <source>The client&apos;s key has no certificate, or one that is too weak or not its own.</source>
        <translation>客户端私钥没有证书，或证书强度不足，或证书与私钥不匹配。</translation>
    </message>
    <message>
        <source>Check ssl.certificate.location and ssl.key.location, or the key store.</source>
        <translation>请检查 ssl.certificate.location 和 ssl.key.location，或密钥库。</translation>
    </message>
    <message>
        <source>the OAuth client %1</source>
        <translation>OAuth 客户端 %1</translation>
    </message>
    <message>
        <source>SASL %1 needs a user.</source>
        <translation>SASL %1 需要用户名。</translation>
    </message>
    <message>
        <source>Give one as sasl.username.</source>
        <translation>请通过 sasl.username 指定。</translation>
    </message>
    <message>
        <source>the Kafka user %1 on %2</source>
        <translation>%2 上的 Kafka 用户 %1</translation>
    </message>
    <message>
        <source>%1 logs in by OAUTHBEARER, and has no way to get its token.</source>
        <translation>%1 使用 OAUTHBEARER 登录，但无法获取令牌。</translation>
    </message>
    <message>
        <source>It needs sasl.oauthbearer.token.endpoint.url, and a client id with its secret.</source>
        <translation>需要 sasl.oauthbearer.token.endpoint.url，以及客户端 ID 和密钥。</translation>
    </message>
    <message>
        <source>%1 holds no settings of a Kafka client.</source>
        <translation>%1 中没有 Kafka 客户端配置。</translation>
    </message>
    <message>
        <source>It needs lines such as bootstrap.servers=host:9092.</source>
        <translation>其中应有 bootstrap.servers=host:9092 这样的行。</translation>
    </message>
    <message>
        <source>%1, line %2, key &quot;%3&quot;</source>
        <translation>%1，第 %2 行，键“%3”</translation>
    </message>
    <message>
        <source>this line is torn off the JAAS line before it.</source>
        <translation>此行与上一行 JAAS 配置断开了。</translation>
    </message>
    <message>
        <source>End that line with a backslash, and nothing after it.</source>
        <translation>请在上一行末尾加反斜杠，其后不要有任何字符。</translation>
    </message>
    <message>
        <source>%1 does not say which SASL mechanism it means.</source>
        <translation>%1 未指明使用哪种 SASL 机制。</translation>
    </message>
    <message>
        <source>%1 bears on security, and brokerdrill does not understand it.</source>
        <translation>%1 与安全有关，而 brokerdrill 无法理解。</translation>
    </message>
    <message>
        <source>Remove it from a copy of the file, if the cluster can be reached safely without it.</source>
        <translation>如果没有它也能安全连接集群，请在文件的副本中将其删除。</translation>
    </message>
    <message>
        <source>Add sasl.mechanism, with PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512.</source>
        <translation>请添加 sasl.mechanism，取值为 PLAIN、SCRAM-SHA-256 或 SCRAM-SHA-512。</translation>
    </message>
    <message>
        <source>the login module %1</source>
        <translation>登录模块 %1</translation>
    </message>
    <message>
        <source>librdkafka cannot log in with a delegation token.</source>
        <translation>librdkafka 无法用委托令牌登录。</translation>
    </message>
    <message>
        <source>Use a SCRAM user and its password.</source>
        <translation>请使用 SCRAM 用户及其密码。</translation>
    </message>
    <message>
        <source>the option %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>The probes cannot take the value of %1, and go without it.</source>
        <translation>探针无法采用 %1 的值，将不使用它。</translation>
    </message>
    <message>
        <source>this setting</source>
        <translation>此配置项</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>the file has no security.protocol that would use this, so the connection would be plaintext.</source>
        <translation>文件中没有会用到它的 security.protocol，因此连接将是明文的。</translation>
    </message>
    <message>
        <source>Add security.protocol: SSL or SASL_SSL, or PLAINTEXT if that is meant.</source>
        <translation>请添加 security.protocol：SSL 或 SASL_SSL；若确实要用明文，则写 PLAINTEXT。</translation>
    </message>
    <message>
        <source>%1 is not used, since security.protocol is %2.</source>
        <translation>security.protocol 为 %2，因此不使用 %1。</translation>
    </message>
    <message>
        <source>Set its environment variable, or put the value in its place. A password may be written ${env:NAME}.</source>
        <translation>请设置其环境变量，或直接填入值。密码可写成 ${env:NAME}。</translation>
    </message>
    <message>
        <source>its PEM text is cut short, or is not of the kind that this key takes.</source>
        <translation>其 PEM 文本不完整，或不是此键所需的类型。</translation>
    </message>
    <message>
        <source>End each of its lines but the last with a backslash.</source>
        <translation>除最后一行外，每行末尾都要加反斜杠。</translation>
    </message>
    <message>
        <source>the user name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>the password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>%1 has unfilled markers in place of %2.</source>
        <translation>%1 中的%2仍是未填写的占位符。</translation>
    </message>
    <message>
        <source> and </source>
        <translation>和</translation>
    </message>
    <message>
        <source>Put the values in their place. A password may be written ${env:NAME}.</source>
        <translation>请填入实际的值。密码可写成 ${env:NAME}。</translation>
    </message>
    <message>
        <source>the text is not UTF-8.</source>
        <translation>文本不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>it holds a placeholder that some other program fills in.</source>
        <translation>其中含有需由其他程序填充的占位符。</translation>
    </message>
    <message>
        <source>%1 names no user for SASL %2.</source>
        <translation>%1 未指定 SASL %2 的用户。</translation>
    </message>
    <message>
        <source>Add sasl.jaas.config with a username. If it goes on in the next line, end the first with a backslash.</source>
        <translation>请添加带 username 的 sasl.jaas.config。如需续行，请在前一行末尾加反斜杠。</translation>
    </message>
    <message>
        <source>The host name check is off: any certificate from a trusted CA passes for a broker&apos;s.</source>
        <translation>主机名校验已关闭：受信任 CA 签发的任何证书都会被当作 Broker 的证书。</translation>
    </message>
    <message>
        <source>Certificates are not checked at all: anyone can pass for a broker.</source>
        <translation>完全不校验证书：任何人都可以冒充 Broker。</translation>
    </message>
    <message>
        <source>The producer&apos;s acks, timeouts and retries go to a second probe, which shows a fault as your application would feel it.</source>
        <translation>生产者的 acks、超时和重试配置将用于第二个探针，以展示你的应用在故障中的实际感受。</translation>
    </message>
    <message>
        <source>The password travels unencrypted.</source>
        <translation>密码将以明文传输。</translation>
    </message>
    <message>
        <source>It logs in by IAM, with the credentials that your aws program has.</source>
        <translation>将通过 IAM 登录，使用 aws 程序的凭证。</translation>
    </message>
    <message>
        <source>It logs in with the Kerberos ticket that you get from kinit.</source>
        <translation>将使用 kinit 获得的 Kerberos 票据登录。</translation>
    </message>
    <message>
        <source>%1 is not on this machine. Copy it here, or correct %2.</source>
        <translation>本机上没有 %1。请将其复制过来，或更正 %2。</translation>
    </message>
    <message>
        <source>%1 is a JKS store, which librdkafka does not read. It is converted with Java&apos;s keytool on connecting.</source>
        <translation>%1 是 JKS 密钥库，librdkafka 无法读取。连接时将用 Java 的 keytool 转换。</translation>
    </message>
    <message>
        <source>a certificate or a key</source>
        <translation>证书或密钥</translation>
    </message>
    <message>
        <source>a Kubernetes manifest</source>
        <translation>Kubernetes 清单</translation>
    </message>
    <message>
        <source>a Compose file</source>
        <translation>Compose 文件</translation>
    </message>
    <message>
        <source>a profile already</source>
        <translation>现成的连接配置</translation>
    </message>
    <message>
        <source>a JAAS file</source>
        <translation>JAAS 文件</translation>
    </message>
    <message>
        <source>TOML or INI</source>
        <translation>TOML 或 INI</translation>
    </message>
    <message>
        <source>a file of environment variables</source>
        <translation>环境变量文件</translation>
    </message>
    <message>
        <source>a broker&apos;s server.properties</source>
        <translation>Broker 的 server.properties</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 不是文本文件。</translation>
    </message>
    <message>
        <source>Choose the client&apos;s settings, saved as UTF-8, and not a key store.</source>
        <translation>请选择以 UTF-8 保存的客户端配置，而不是密钥库。</translation>
    </message>
    <message>
        <source>%1 is %2, which is not imported.</source>
        <translation>%1 是%2，无法导入。</translation>
    </message>
    <message>
        <source>Put the client&apos;s settings into a properties file, one a line, such as bootstrap.servers=host:9092.</source>
        <translation>请把客户端配置写入 properties 文件，每行一项，例如 bootstrap.servers=host:9092。</translation>
    </message>
    <message>
        <source>TLS 1.2 and 1.3 are both on by default.</source>
        <translation>TLS 1.2 和 1.3 默认都已启用。</translation>
    </message>
    <message>
        <source>Write TLSv1.3, or leave it out.</source>
        <translation>请写 TLSv1.3，或省略此项。</translation>
    </message>
    <message>
        <source>this setting would run code, and is not passed on.</source>
        <translation>此配置项会执行代码，因此不予传递。</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>请将其删除。</translation>
    </message>
    <message>
        <source>librdkafka has no such setting.</source>
        <translation>librdkafka 没有此配置项。</translation>
    </message>
    <message>
        <source>Its names differ from Java&apos;s in places: see its CONFIGURATION.md.</source>
        <translation>它的部分配置名与 Java 不同：见其 CONFIGURATION.md。</translation>
    </message>
    <message>
        <source>Correct the value.</source>
        <translation>请更正该值。</translation>
    </message>
    <message>
        <source>Write it as: MODULE required username=&quot;…&quot; password=&quot;…&quot;; and if it goes on in the next line, end this one with a backslash and nothing after it.</source>
        <translation>请写成：MODULE required username=&quot;…&quot; password=&quot;…&quot;; 如需续行，请在本行末尾加反斜杠，其后不要有任何字符。</translation>
    </message>
    <message>
        <source>a quote is not closed.</source>
        <translation>引号未闭合。</translation>
    </message>
    <message>
        <source>it has curly quotes, as text from a document does.</source>
        <translation>其中有弯引号，从文档中复制的文本常会如此。</translation>
    </message>
    <message>
        <source>Type straight ones.</source>
        <translation>请改用英文直引号。</translation>
    </message>
    <message>
        <source>it does not start with a login module and the word &quot;required&quot;.</source>
        <translation>开头不是登录模块加“required”一词。</translation>
    </message>
    <message>
        <source>it goes on after the semicolon.</source>
        <translation>分号之后还有内容。</translation>
    </message>
    <message>
        <source>Keep one login module.</source>
        <translation>请只保留一个登录模块。</translation>
    </message>
    <message>
        <source>option %1 is not of the form name=&quot;value&quot;.</source>
        <translation>选项 %1 不是 name=&quot;value&quot; 的形式。</translation>
    </message>
    <message>
        <source>The password for %1 is wrong.</source>
        <translation>密码错误（%1）。</translation>
    </message>
    <message>
        <source>Check it, and where the profile takes it from.</source>
        <translation>请检查密码，以及连接配置从何处读取它。</translation>
    </message>
    <message>
        <source>%1 is encrypted with the outdated cipher %2.</source>
        <translation>%1 使用了过时的加密算法 %2。</translation>
    </message>
    <message>
        <source>Encrypt it anew with &quot;openssl pkey -provider legacy -provider default -aes256 -in OLD -out NEW&quot;.</source>
        <translation>请用“openssl pkey -provider legacy -provider default -aes256 -in OLD -out NEW”重新加密。</translation>
    </message>
    <message>
        <source>%1 is not a PEM, PKCS#12 or JKS file.</source>
        <translation>%1 不是 PEM、PKCS#12 或 JKS 文件。</translation>
    </message>
    <message>
        <source>Check that it is the file you meant, and that it is whole.</source>
        <translation>请确认文件没有选错，且内容完整。</translation>
    </message>
    <message>
        <source>Copy it into a new store with &quot;keytool -importkeystore -srckeystore OLD -destkeystore NEW -deststoretype PKCS12&quot;, on Java 17 or newer.</source>
        <translation>请在 Java 17 或更高版本上，用“keytool -importkeystore -srckeystore OLD -destkeystore NEW -deststoretype PKCS12”将其复制到新的密钥库。</translation>
    </message>
    <message>
        <source>%1 is a JKS store, which takes Java&apos;s keytool to read.</source>
        <translation>%1 是 JKS 密钥库，需要 Java 的 keytool 才能读取。</translation>
    </message>
    <message>
        <source>Install Java, or convert the store to PKCS#12 on a machine that has it.</source>
        <translation>请安装 Java，或在装有 Java 的机器上将其转换为 PKCS#12。</translation>
    </message>
    <message>
        <source>keytool cannot read %1: %2.</source>
        <translation>keytool 无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 holds no private key.</source>
        <translation>%1 中没有私钥。</translation>
    </message>
    <message>
        <source>%1 holds no certificate.</source>
        <translation>%1 中没有证书。</translation>
    </message>
    <message>
        <source>It needs a desktop session, and secret-tool from the package libsecret-tools. Otherwise keep the secret in an environment variable, or be asked for it.</source>
        <translation>它需要桌面会话，以及 libsecret-tools 软件包中的 secret-tool。否则请将机密信息放在环境变量中，或改为询问输入。</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1).</source>
        <translation>无法使用系统密钥环（%1）。</translation>
    </message>
    <message>
        <source>The system keychain did not take the secret.</source>
        <translation>系统密钥环未接受该机密信息。</translation>
    </message>
    <message>
        <source>Unlock it first.</source>
        <translation>请先将其解锁。</translation>
    </message>
    <message>
        <source>line %1: \u is not followed by four hexadecimal digits.</source>
        <translation>第 %1 行：\u 后面不是四位十六进制数字。</translation>
    </message>
    <message>
        <source>Write a backslash twice, or a path with forward slashes.</source>
        <translation>请将反斜杠写两次，或在路径中使用正斜杠。</translation>
    </message>
    <message>
        <source>line %1 is not of the form key=value.</source>
        <translation>第 %1 行不是 key=value 的形式。</translation>
    </message>
    <message>
        <source>Correct it, or make it a comment with #.</source>
        <translation>请更正，或用 # 将其注释掉。</translation>
    </message>
    <message>
        <source>Step %1 finds nothing wrong</source>
        <translation>第 %1 步未发现问题</translation>
    </message>
    <message>
        <source>What it found is not on record.</source>
        <translation>它的结果没有记录。</translation>
    </message>
    <message>
        <source>The business state was wrong only where the drill expects that</source>
        <translation>业务状态只在演练预期之处出错</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) checked.</source>
        <translation>
            <numerusform>已检查 %n 个步骤。</numerusform>
        </translation>
    </message>
    <message>
        <source>Events were sent, and no step read them back.</source>
        <translation>已发送事件，但没有步骤回读它们。</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%2 %3</translation>
    </message>
    <message>
        <source>The run was carried out to its end</source>
        <translation>运行完整执行到结束</translation>
    </message>
    <message>
        <source>The recording breaks off at %1.</source>
        <translation>记录在 %1 处中止。</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>耗时 %1。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>已被取消。</translation>
    </message>
    <message>
        <source>Every fault was verified where it was applied</source>
        <translation>每个故障都在注入处得到验证</translation>
    </message>
    <message>
        <source>Not verified on node %1.</source>
        <translation>节点 %1 上未验证。</translation>
    </message>
    <message>
        <source>%1 of %1.</source>
        <translation>%1/%1。</translation>
    </message>
    <message>
        <source>Every fault was undone</source>
        <translation>每个故障都已撤销</translation>
    </message>
    <message>
        <source>The fault on node %1 did not hold as the drill says.</source>
        <translation>节点 %1 上的故障没有按演练的要求持续。</translation>
    </message>
    <message>
        <source>The undo failed on node %1: %2</source>
        <translation>在节点 %1 上撤销失败：%2</translation>
    </message>
    <message>
        <source>The undo on node %1 was not read back. &quot;brokerdrill heal&quot; checks the hosts.</source>
        <translation>节点 %1 上的撤销未经回读核实。可用“brokerdrill heal”检查主机。</translation>
    </message>
    <message>
        <source>Every node recovered</source>
        <translation>每个节点都已恢复</translation>
    </message>
    <message>
        <source>Node %1 did not recover in time.</source>
        <translation>节点 %1 未按时恢复。</translation>
    </message>
    <message>
        <source>Node %1 was not seen to recover.</source>
        <translation>未看到节点 %1 恢复。</translation>
    </message>
    <message>
        <source>Answering, registered, and in sync as before.</source>
        <translation>有响应、已注册，且同步状态如前。</translation>
    </message>
    <message>
        <source>The supervisor restarted the broker</source>
        <translation>进程管理器重启了 Broker</translation>
    </message>
    <message>
        <source>Node %1: after %2.</source>
        <translation>节点 %1：用时 %2。</translation>
    </message>
    <message>
        <source>Node %1: not within %2, so the undo started it.</source>
        <translation>节点 %1：%2 内未重启，因此由撤销操作启动。</translation>
    </message>
    <message>
        <source>Node %1: the fault was undone before that was known.</source>
        <translation>节点 %1：结果明确之前故障已被撤销。</translation>
    </message>
    <message>
        <source>The whole log was read back</source>
        <translation>已回读完整日志</translation>
    </message>
    <message>
        <source>It was not read.</source>
        <translation>未读取。</translation>
    </message>
    <message>
        <source>%1 records.</source>
        <translation>%1 条记录。</translation>
    </message>
    <message>
        <source>The console ran without a break</source>
        <translation>控制台持续运行，没有间断</translation>
    </message>
    <message>
        <source>It stood still for %1, and measured nothing meanwhile.</source>
        <translation>控制台停顿了 %1，其间未作任何测量。</translation>
    </message>
    <message>
        <source>The run file is intact</source>
        <translation>运行文件完好</translation>
    </message>
    <message>
        <source>It is damaged, and only the rest is shown. Not readable: %1.</source>
        <translation>文件已损坏，仅显示其余部分。无法读取：%1。</translation>
    </message>
    <message>
        <source>No stop rule fired</source>
        <translation>未触发停止规则</translation>
    </message>
    <message>
        <source>The drill went as it is written</source>
        <translation>演练按脚本进行</translation>
    </message>
    <message>
        <source>The operator skipped a step, healed a fault before its time, or reset a group.</source>
        <translation>操作员跳过了步骤、提前解除了故障，或重置了消费组。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 had read nothing from %2.</source>
        <translation>%1 未从%2 读到任何记录。</translation>
    </message>
    <message>
        <source>Someone&apos;s open transaction in that topic would hold it up.</source>
        <translation>该主题中他人未结束的事务会阻塞读取。</translation>
    </message>
    <message>
        <source>%3 had stood still for %1, on %2.</source>
        <translation>%3 已在%2 上停顿 %1。</translation>
    </message>
    <message>
        <source>The group %1 had not caught up.</source>
        <translation>消费组 %1 尚未追上。</translation>
    </message>
    <message>
        <source>It could not be seen whether the group %1 caught up.</source>
        <translation>无法看到消费组 %1 是否已追上。</translation>
    </message>
    <message>
        <source>%1 lost nothing that was acknowledged</source>
        <translation>%1 没有丢失任何已确认的内容</translation>
    </message>
    <message>
        <source>%1 kept running</source>
        <translation>%1 一直在运行</translation>
    </message>
    <message>
        <source>At %1 it %2.</source>
        <translation>在 %1，它%2。</translation>
    </message>
    <message>
        <source>Its last lines: %1</source>
        <translation>最后几行输出：%1</translation>
    </message>
    <message>
        <source>Every round was decided</source>
        <translation>每一轮都有结论</translation>
    </message>
    <message>
        <source>%1 of %2 rounds could be held.</source>
        <translation>%2 轮中有 %1 轮得以进行。</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>丢失：%1。</translation>
    </message>
    <message>
        <source>%1 lost no record</source>
        <translation>%1 没有丢失记录</translation>
    </message>
    <message>
        <source>%1 went on after every fault</source>
        <translation>%1 在每次故障后都继续工作</translation>
    </message>
    <message>
        <source>Kafka recovered, and the application did not.</source>
        <translation>Kafka 已恢复，而应用没有。</translation>
    </message>
    <message>
        <source>%1 duplicated no record</source>
        <translation>%1 没有重复记录</translation>
    </message>
    <message>
        <source>Duplicated: %1.</source>
        <translation>重复：%1。</translation>
    </message>
    <message>
        <source>No transaction of %1 can be read in part</source>
        <translation>%1 没有只能读到一部分的事务</translation>
    </message>
    <message>
        <source>Read in part: %1.</source>
        <translation>只能读到一部分：%1。</translation>
    </message>
    <message>
        <source>No aborted record of %1 can be read</source>
        <translation>%1 已中止的记录均不可读</translation>
    </message>
    <message>
        <source>Read all the same: %1.</source>
        <translation>仍可读到：%1。</translation>
    </message>
    <message>
        <source>Every probe worked before any fault</source>
        <translation>每个探针在故障前都正常工作</translation>
    </message>
    <message>
        <source>Every probe was working at the end</source>
        <translation>每个探针在结束时都正常工作</translation>
    </message>
    <message>
        <source>The probe kept to its rate</source>
        <translation>探针保持了设定速率</translation>
    </message>
    <message>
        <source>Every request was sent</source>
        <translation>每个请求都已发出</translation>
    </message>
    <message>
        <source>%1 were not, because too many were open; they show as errors. Lower the rate.</source>
        <translation>有 %1 个因未完成的请求过多而没有发出，显示为错误。请降低速率。</translation>
    </message>
    <message>
        <source>Every send has an outcome on record</source>
        <translation>每次发送的结果都有记录</translation>
    </message>
    <message>
        <source>Some of those of %1 have none.</source>
        <translation>%1 的部分发送没有结果记录。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>无定论</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Measured between %1 and %2.</source>
        <translation>测得介于 %1 和 %2 之间。</translation>
    </message>
    <message>
        <source>Measured at least %1.</source>
        <translation>测得至少 %1。</translation>
    </message>
    <message>
        <source>Measured %1.</source>
        <translation>测得 %1。</translation>
    </message>
    <message>
        <source>Measured %1, in a run that was cut short or not verified.</source>
        <translation>测得 %1，但该次运行提前结束或未经验证。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1，对比 %2</translation>
    </message>
    <message>
        <source>There were no acknowledgements or reads to measure it by.</source>
        <translation>没有可供测量的确认或读取。</translation>
    </message>
    <message>
        <source>Some sends have no outcome on record.</source>
        <translation>部分发送没有结果记录。</translation>
    </message>
    <message>
        <source>A gap had not closed.</source>
        <translation>有一段中断尚未结束。</translation>
    </message>
    <message>
        <source>The console itself stood still during the widest gap.</source>
        <translation>最长中断期间，控制台自身也停顿了。</translation>
    </message>
    <message>
        <source>The probe itself had fallen behind at that time.</source>
        <translation>当时探针自身已跟不上。</translation>
    </message>
    <message>
        <source>It was not seen before and after a fault.</source>
        <translation>未能在故障前后都观测到它。</translation>
    </message>
    <message>
        <source>No request&apos;s id is in the topic, not even from before the fault. Check that the application writes there, and passes the id on as text.</source>
        <translation>主题中没有任何请求的 ID，连故障前的也没有。请确认应用确实写入该主题，并以文本形式传递 ID。</translation>
    </message>
    <message>
        <source>A part of the run file is damaged.</source>
        <translation>运行文件有一部分已损坏。</translation>
    </message>
    <message>
        <source>Only a complete read of the log could tell.</source>
        <translation>只有完整读取日志才能判断。</translation>
    </message>
    <message>
        <source>No record was acknowledged, so none could be lost.</source>
        <translation>没有记录得到确认，也就无从丢失。</translation>
    </message>
    <message>
        <source>Retention had removed part of the log.</source>
        <translation>保留策略已删除部分日志。</translation>
    </message>
    <message>
        <source>For some time it gave no answer.</source>
        <translation>它有一段时间没有应答。</translation>
    </message>
    <message>
        <source>It had not caught up.</source>
        <translation>它尚未追上。</translation>
    </message>
    <message>
        <source>It made no progress in the whole run.</source>
        <translation>它在整个运行期间都没有进展。</translation>
    </message>
    <message>
        <source>highest share of failures within 5 s</source>
        <translation>5 秒内的最高失败比例</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 错误</translation>
    </message>
    <message>
        <source>writes still stopped at the end</source>
        <translation>结束时写入仍未恢复</translation>
    </message>
    <message>
        <source>distinct records in the log</source>
        <translation>日志中不重复的记录</translation>
    </message>
    <message>
        <source>records out of order</source>
        <translation>乱序的记录</translation>
    </message>
    <message>
        <source>records stored with no answer</source>
        <translation>未获应答但已存储的记录</translation>
    </message>
    <message>
        <source>records stored although refused</source>
        <translation>被拒绝但已存储的记录</translation>
    </message>
    <message>
        <source>transactions committed</source>
        <translation>已提交的事务</translation>
    </message>
    <message>
        <source>transactions aborted</source>
        <translation>已中止的事务</translation>
    </message>
    <message>
        <source>transactions with no known ending</source>
        <translation>结果未知的事务</translation>
    </message>
    <message>
        <source>transactions that can be read in part</source>
        <translation>只能读到一部分的事务</translation>
    </message>
    <message>
        <source>reads still stopped at the end</source>
        <translation>结束时读取仍未恢复</translation>
    </message>
    <message>
        <source>rebalances</source>
        <translation>再平衡次数</translation>
    </message>
    <message>
        <source>longest pause in a rebalance</source>
        <translation>再平衡中的最长暂停</translation>
    </message>
    <message>
        <source>longest time without progress</source>
        <translation>最长无进展时间</translation>
    </message>
    <message>
        <source>largest lag</source>
        <translation>最大积压</translation>
    </message>
    <message>
        <source>%1 records lie behind a transaction that is still open, where no committed read reaches.</source>
        <translation>%1 条记录位于一个尚未结束的事务之后，read_committed 读取无法到达那里。</translation>
    </message>
    <message>
        <source>%1 records were not found, but the topic is compacted, and the cleaner may have removed them.</source>
        <translation>有 %1 条记录未找到，但该主题启用了日志压缩，它们可能已被清理器删除。</translation>
    </message>
    <message>
        <source>%1 records may lie above a high watermark that stands still, where they cannot be read.</source>
        <translation>%1 条记录可能位于停滞的高水位之上，无法读取。</translation>
    </message>
    <message>
        <source>The run has no such probe.</source>
        <translation>本次运行没有此探针。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>acknowledged records lost</source>
        <translation>丢失的已确认记录</translation>
    </message>
    <message>
        <source>sent records not in the log</source>
        <translation>已发送但不在日志中的记录</translation>
    </message>
    <message>
        <source>Only a complete read of the output could tell.</source>
        <translation>只有完整读取输出才能得知。</translation>
    </message>
    <message>
        <source>The application had not got to %1 records. Lower the rate, or give it more &quot;grace&quot;.</source>
        <translation>应用还有 %1 条记录尚未处理到。请降低速率，或加大 &quot;grace&quot;。</translation>
    </message>
    <message>
        <source>Kafka itself had not recovered.</source>
        <translation>Kafka 本身尚未恢复。</translation>
    </message>
    <message>
        <source>records sent</source>
        <translation>已发送的记录</translation>
    </message>
    <message>
        <source>records delivered</source>
        <translation>已送达的记录</translation>
    </message>
    <message>
        <source>records lost</source>
        <translation>丢失的记录</translation>
    </message>
    <message>
        <source>duplicates</source>
        <translation>重复记录</translation>
    </message>
    <message>
        <source>records still waiting in the input</source>
        <translation>仍在输入中等待的记录</translation>
    </message>
    <message>
        <source>longest stall</source>
        <translation>最长停顿</translation>
    </message>
    <message>
        <source>stuck after Kafka had recovered</source>
        <translation>Kafka 恢复后仍卡住</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>exits of its own</source>
        <translation>自行退出次数</translation>
    </message>
    <message>
        <source>was ended by signal %1</source>
        <translation>被信号 %1 终止</translation>
    </message>
    <message>
        <source>exited with status %1</source>
        <translation>以状态 %1 退出</translation>
    </message>
    <message>
        <source>writes acknowledged</source>
        <translation>已确认的写入</translation>
    </message>
    <message>
        <source>writes refused</source>
        <translation>被拒绝的写入</translation>
    </message>
    <message>
        <source>writes unanswered</source>
        <translation>无应答的写入</translation>
    </message>
    <message>
        <source>records read</source>
        <translation>读到的记录</translation>
    </message>
    <message>
        <source>longest write gap</source>
        <translation>最长写入中断</translation>
    </message>
    <message>
        <source>longest read gap</source>
        <translation>最长读取中断</translation>
    </message>
    <message>
        <source>caught up</source>
        <translation>已追上</translation>
    </message>
    <message>
        <source>new leaders</source>
        <translation>新 Leader 数</translation>
    </message>
    <message>
        <source>election gap</source>
        <translation>选举耗时</translation>
    </message>
    <message>
        <source>new controllers</source>
        <translation>新控制器数</translation>
    </message>
    <message>
        <source>new coordinators</source>
        <translation>新协调器数</translation>
    </message>
    <message>
        <source>partitions offline</source>
        <translation>离线分区数</translation>
    </message>
    <message>
        <source>brokers counted as alive</source>
        <translation>被视为存活的 Broker 数</translation>
    </message>
    <message>
        <source>brokers that lead</source>
        <translation>担任 Leader 的 Broker 数</translation>
    </message>
    <message>
        <source>leader&apos;s place in the replica list</source>
        <translation>Leader 在副本列表中的位次</translation>
    </message>
    <message>
        <source>time to catch up</source>
        <translation>追平耗时</translation>
    </message>
    <message>
        <source>fewest members</source>
        <translation>最少成员数</translation>
    </message>
    <message>
        <source>brokers that believe they lead</source>
        <translation>自认为是 Leader 的 Broker 数</translation>
    </message>
    <message>
        <source>acknowledged records not found</source>
        <translation>未找到的已确认记录</translation>
    </message>
    <message>
        <source>acknowledged records above the high watermark</source>
        <translation>高水位之上的已确认记录</translation>
    </message>
    <message>
        <source>settings that differ</source>
        <translation>不同的配置项</translation>
    </message>
    <message>
        <source>settings that are the same</source>
        <translation>相同的配置项</translation>
    </message>
    <message>
        <source>events sent</source>
        <translation>已发送的事件</translation>
    </message>
    <message>
        <source>records that the client sent again</source>
        <translation>客户端重发的记录</translation>
    </message>
    <message>
        <source>events due</source>
        <translation>应有的事件</translation>
    </message>
    <message>
        <source>events acknowledged</source>
        <translation>已确认的事件</translation>
    </message>
    <message>
        <source>requests kept, unacknowledged</source>
        <translation>留存的未确认请求</translation>
    </message>
    <message>
        <source>distinct events in the log</source>
        <translation>日志中去重后的事件</translation>
    </message>
    <message>
        <source>stored without a receipt</source>
        <translation>已存储但无回执</translation>
    </message>
    <message>
        <source>records taken by retention</source>
        <translation>被保留策略删除的记录</translation>
    </message>
    <message>
        <source>records not as in the ledger</source>
        <translation>与台账不符的记录</translation>
    </message>
    <message>
        <source>wrong final states</source>
        <translation>错误的最终状态</translation>
    </message>
    <message>
        <source>wrong without business ids</source>
        <translation>不用业务 ID 时的错误数</translation>
    </message>
    <message>
        <source>subjects compared</source>
        <translation>已比对的业务对象</translation>
    </message>
    <message>
        <source>subjects that do not match</source>
        <translation>不一致的业务对象</translation>
    </message>
    <message>
        <source>events seen again</source>
        <translation>再次读到的事件</translation>
    </message>
    <message>
        <source>events applied twice</source>
        <translation>被应用两次的事件</translation>
    </message>
    <message>
        <source>records gone for good</source>
        <translation>永久消失的记录</translation>
    </message>
    <message>
        <source>first offset</source>
        <translation>首个偏移量</translation>
    </message>
    <message>
        <source>busiest partition&apos;s share</source>
        <translation>最忙分区的占比</translation>
    </message>
    <message>
        <source>time on the busiest partition</source>
        <translation>最忙分区的耗时</translation>
    </message>
    <message>
        <source>average time on a partition</source>
        <translation>分区平均耗时</translation>
    </message>
    <message>
        <source>partitions moved</source>
        <translation>被移动的分区</translation>
    </message>
    <message>
        <source>records to read again</source>
        <translation>需重读的记录</translation>
    </message>
    <message>
        <source>records skipped</source>
        <translation>被跳过的记录</translation>
    </message>
    <message>
        <source>resets refused</source>
        <translation>被拒绝的重置</translation>
    </message>
    <message>
        <source>records covered</source>
        <translation>涵盖的记录</translation>
    </message>
    <message>
        <source>time until expired</source>
        <translation>过期耗时</translation>
    </message>
    <message>
        <source>records removed by the cleaner</source>
        <translation>被清理线程删除的记录</translation>
    </message>
    <message>
        <source>tombstones read</source>
        <translation>读到的墓碑</translation>
    </message>
    <message>
        <source>deleted keys in the view</source>
        <translation>视图中残留的已删除 Key</translation>
    </message>
    <message>
        <source>time to build</source>
        <translation>构建耗时</translation>
    </message>
    <message>
        <source>%1 holds no run.</source>
        <translation>%1 中没有运行记录。</translation>
    </message>
    <message>
        <source>If the console died while writing it, keep the file that ends in -wal beside it.</source>
        <translation>如果控制台在写入时崩溃，请将以 -wal 结尾的文件与它放在一起。</translation>
    </message>
    <message>
        <source>it names more than %1 probes</source>
        <translation>其中的探针超过 %1 个</translation>
    </message>
    <message>
        <source>Who held that role could not be seen.</source>
        <translation>未能看到由谁担任该角色。</translation>
    </message>
    <message>
        <source>No election was seen in time to measure it.</source>
        <translation>未及时看到选举，无法测量。</translation>
    </message>
    <message>
        <source>The role was still vacant.</source>
        <translation>该角色仍然空缺。</translation>
    </message>
    <message>
        <source>The roles were not being seen at that time.</source>
        <translation>当时未能观测到角色。</translation>
    </message>
    <message>
        <source>No replica told its offsets at that time.</source>
        <translation>当时没有副本报告其偏移量。</translation>
    </message>
    <message>
        <source>That step was not carried out.</source>
        <translation>该步骤未执行。</translation>
    </message>
    <message>
        <source>That step did not wait for its receipts. Ask the step that collects them.</source>
        <translation>该步骤没有等待回执。请改用收集回执的步骤。</translation>
    </message>
    <message>
        <source>That step was too short to count anything in.</source>
        <translation>该步骤太短，无法统计。</translation>
    </message>
    <message>
        <source>longest stall in writes</source>
        <translation>最长写入停顿</translation>
    </message>
    <message>
        <source>longest stall in reads</source>
        <translation>最长读取停顿</translation>
    </message>
    <message>
        <source>longest stall in commits</source>
        <translation>最长提交停顿</translation>
    </message>
    <message>
        <source>smallest ISR</source>
        <translation>最小 ISR</translation>
    </message>
    <message>
        <source>eligible leader replicas</source>
        <translation>可当选 Leader 的副本（ELR）</translation>
    </message>
    <message>
        <source>largest replica lag</source>
        <translation>副本的最大落后量</translation>
    </message>
    <message>
        <source>That step read no record.</source>
        <translation>该步骤没有读到记录。</translation>
    </message>
    <message>
        <source>That step did not measure it.</source>
        <translation>该步骤没有测量此项。</translation>
    </message>
    <message>
        <source>The console itself stood still during that step.</source>
        <translation>该步骤期间，控制台自身停顿了。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Check its permissions and the free space.</source>
        <translation>请检查其权限和剩余空间。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>请检查路径及其权限。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 KiB.</source>
        <translation>%1 超过了 %2 KiB 的大小上限。</translation>
    </message>
    <message>
        <source>Check that it is the file you meant.</source>
        <translation>请确认文件没有选错。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Check that the folder exists, its permissions and the free space.</source>
        <translation>请检查文件夹是否存在，以及其权限和剩余空间。</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot;.</source>
        <translation>没有名为 &quot;%1&quot; 的程序。</translation>
    </message>
    <message>
        <source>Install it, or give its path. One beside the drill file is written ./NAME.</source>
        <translation>请安装它，或给出路径。与演练文件同目录的程序写作 ./NAME。</translation>
    </message>
    <message>
        <source>%1 is not executable.</source>
        <translation>%1 不可执行。</translation>
    </message>
    <message>
        <source>Make it so with chmod +x, or name the program that runs it first.</source>
        <translation>请用 chmod +x 使其可执行，或先写出运行它的程序。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Install it, or put it on the PATH.</source>
        <translation>请安装它，或将其加入 PATH。</translation>
    </message>
    <message>
        <source>%1 did not finish within %2.</source>
        <translation>%1 未在 %2 内完成。</translation>
    </message>
    <message>
        <source>%1 was ended by a signal.</source>
        <translation>%1 被信号终止。</translation>
    </message>
    <message>
        <source>en_US</source>
        <extracomment>The locale whose digit grouping and decimal mark go with this language.</extracomment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>this key is given twice.</source>
        <translation>此键出现了两次。</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>请只保留一个。</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep.</source>
        <translation>值的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Look for an alias that refers to itself.</source>
        <translation>请检查是否有别名引用了自身。</translation>
    </message>
    <message>
        <source>the file holds more than %1 values, with its aliases expanded.</source>
        <translation>展开别名后，文件中的值超过 %1 个。</translation>
    </message>
    <message>
        <source>Shorten it, or use fewer aliases.</source>
        <translation>请精简文件，或少用别名。</translation>
    </message>
    <message>
        <source>the file holds more than %1 MiB of text, with its aliases expanded.</source>
        <translation>展开别名后，文件中的文本超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Remove the lines with ``` around it.</source>
        <translation>请删除前后带 ``` 的行。</translation>
    </message>
    <message>
        <source>It holds no-break spaces, as text copied from a web page does: type plain spaces instead.</source>
        <translation>其中含有不换行空格，从网页复制的文本常会如此：请改用普通空格。</translation>
    </message>
    <message>
        <source>Its lines end in CR alone: save it with LF or CRLF.</source>
        <translation>其行尾只有 CR：请以 LF 或 CRLF 保存。</translation>
    </message>
    <message>
        <source>Indent with spaces, not tabs, and put straight quotes around text that holds a colon or starts with a sign such as &gt;.</source>
        <translation>请用空格而非制表符缩进；含冒号或以 &gt; 等符号开头的文本要加英文直引号。</translation>
    </message>
    <message>
        <source>a second document starts here.</source>
        <translation>此处开始了第二个文档。</translation>
    </message>
    <message>
        <source>Keep one document in a file.</source>
        <translation>一个文件只能有一个文档。</translation>
    </message>
    <message>
        <source>the file holds no &quot;key: value&quot; lines.</source>
        <translation>文件中没有“key: value”形式的行。</translation>
    </message>
    <message>
        <source>Start it with &quot;version: 1&quot;, or check that it is the file you meant.</source>
        <translation>请以“version: 1”开头，或确认文件没有选错。</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>不是有效的 YAML（%1）。</translation>
    </message>
    <message>
        <source>this key needs a value.</source>
        <translation>此键需要一个值。</translation>
    </message>
    <message>
        <source>Add one, such as &quot;%1: %2&quot;.</source>
        <translation>请添加，例如“%1: %2”。</translation>
    </message>
    <message>
        <source>unknown key.</source>
        <translation>未知的键。</translation>
    </message>
    <message>
        <source>Put a space after the colon.</source>
        <translation>请在冒号后加一个空格。</translation>
    </message>
    <message>
        <source>&quot;key: value&quot; pairs are expected here.</source>
        <translation>此处应为“key: value”键值对。</translation>
    </message>
    <message>
        <source>Check the indentation, and that a space follows each colon.</source>
        <translation>请检查缩进，并确保每个冒号后都有空格。</translation>
    </message>
    <message>
        <source>a single value is expected here.</source>
        <translation>此处应为单个值。</translation>
    </message>
    <message>
        <source>Put straight quotes around text that holds a colon or brackets.</source>
        <translation>含冒号或括号的文本要加英文直引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>Write it in plain digits, within that range.</source>
        <translation>请只用数字书写，且不要超出该范围。</translation>
    </message>
    <message>
        <source>Write a number with its unit, such as 500ms, 1.5s or 2m.</source>
        <translation>请写出数字和单位，例如 500ms、1.5s 或 2m。</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 超出范围。</translation>
    </message>
    <message>
        <source>Use a duration from %1 to %2.</source>
        <translation>请使用 %1 到 %2 之间的时长。</translation>
    </message>
    <message>
        <source>this setting has no value.</source>
        <translation>此配置项没有值。</translation>
    </message>
    <message>
        <source>Write it as &quot;name: value&quot;, with a space after the colon.</source>
        <translation>请写成“name: value”，冒号后加一个空格。</translation>
    </message>
    <message>
        <source>format version %1 is newer than this program reads (%2).</source>
        <translation>格式版本 %1 高于本程序支持的版本（%2）。</translation>
    </message>
    <message>
        <source>Upgrade brokerdrill.</source>
        <translation>请升级 brokerdrill。</translation>
    </message>
    <message>
        <source>Waiting for every replica of %1 to be in sync</source>
        <translation>正在等待 %1 的所有副本同步</translation>
    </message>
    <message>
        <source>%1 cannot be judged while some of its replicas are out of sync.</source>
        <translation>%1 有副本未同步，此时无法判定。</translation>
    </message>
    <message>
        <source>Put &quot;heal&quot; before this step.</source>
        <translation>请在此步骤前加上“heal”。</translation>
    </message>
    <message>
        <source>Waiting for the members of %1</source>
        <translation>正在等待 %1 的成员</translation>
    </message>
    <message>
        <source>%1 is reading</source>
        <translation>%1 正在读取</translation>
    </message>
    <message>
        <source>%1 has not been reset, so there is nothing to put back.</source>
        <translation>%1 未被重置过，没有可还原的内容。</translation>
    </message>
    <message>
        <source>The reset of %1 was not previewed, so it is not carried out.</source>
        <translation>%1 的重置未经预览，因此不予执行。</translation>
    </message>
    <message>
        <source>describe its settings</source>
        <translation>返回其配置</translation>
    </message>
    <message>
        <source>%1 on the topic %2</source>
        <translation>主题 %2 上的 %1</translation>
    </message>
    <message>
        <source>Waiting for retention, which the brokers apply every %1</source>
        <translation>正在等待保留策略生效，Broker 每 %1 执行一次</translation>
    </message>
    <message>
        <source>Waiting for retention</source>
        <translation>正在等待保留策略生效</translation>
    </message>
    <message>
        <source>Retention did not empty %1 in time.</source>
        <translation>保留策略未按时清空 %1。</translation>
    </message>
    <message>
        <source>Give the step longer with &quot;within&quot;, or use a lab started with --fast.</source>
        <translation>请用“within”延长该步骤的时限，或使用以 --fast 启动的实验集群。</translation>
    </message>
    <message>
        <source>The snapshot %1 was not taken.</source>
        <translation>未生成快照 %1。</translation>
    </message>
    <message>
        <source>The build stands still, and the cleaner has not come yet</source>
        <translation>构建已暂停，清理线程尚未处理</translation>
    </message>
    <message>
        <source>The build stands still. The cleaner has taken the old values, and keeps the tombstone for now</source>
        <translation>构建已暂停。清理线程已删除旧值，墓碑暂时保留</translation>
    </message>
    <message>
        <source>The cleaner did not get that far with %1 in time.</source>
        <translation>清理线程未按时将 %1 清理到这一步。</translation>
    </message>
    <message>
        <source>Shorten its segment.ms and delete.retention.ms, or give the step longer with &quot;within&quot;.</source>
        <translation>请缩短其 segment.ms 和 delete.retention.ms，或用“within”延长该步骤的时限。</translation>
    </message>
    <message>
        <source>Not every send had its outcome in time.</source>
        <translation>并非每次发送都及时得到了结果。</translation>
    </message>
    <message>
        <source>Shorten the producer&apos;s message.timeout.ms, or send with &quot;receipts: later&quot;.</source>
        <translation>请缩短生产者的 message.timeout.ms，或用 &quot;receipts: later&quot; 发送。</translation>
    </message>
    <message numerus="yes">
        <source>The group %1 did not get there in time: it is %2, with %n member(s).</source>
        <translation>
            <numerusform>消费组 %1 未按时达到目标状态：当前为 %2，有 %n 个成员。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the cluster&apos;s health, or give the step longer with &quot;within&quot;.</source>
        <translation>请检查集群健康状况，或用“within”延长该步骤的时限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a profile file nor a saved cluster.</source>
        <translation>“%1”既不是连接配置文件，也不是已保存的集群。</translation>
    </message>
    <message>
        <source>Kafka did not %1: this user lacks the ACL %2.</source>
        <translation>Kafka 未能%1：此用户缺少 ACL 权限（%2）。</translation>
    </message>
    <message>
        <source>Have it granted with kafka-acls, or connect as another user.</source>
        <translation>请用 kafka-acls 授予该权限，或换一个用户连接。</translation>
    </message>
    <message>
        <source>Topics at risk: %1, and %2 more.</source>
        <translation>有风险的主题：%1，另有 %2 个。</translation>
    </message>
    <message>
        <source>Topics at risk: %1.</source>
        <translation>有风险的主题：%1。</translation>
    </message>
    <message>
        <source>Without a quorum, no topic can survive another failure.</source>
        <translation>失去仲裁后，任何主题都经不起再一次故障。</translation>
    </message>
    <message>
        <source>The prediction is incomplete.</source>
        <translation>预测不完整。</translation>
    </message>
    <message>
        <source>No host will undo this fault if this machine dies.</source>
        <translation>如果本机宕机，没有主机会撤销此故障。</translation>
    </message>
    <message>
        <source>A recovery drill that breaks brokers is meant for the practice cluster.</source>
        <translation>会破坏 Broker 的恢复演练是为实验集群设计的。</translation>
    </message>
    <message>
        <source>The fault was refused, because it would cause: %1.</source>
        <translation>故障已被拒绝，因为它会导致：%1。</translation>
    </message>
    <message>
        <source>If the drill means to, add &quot;allow: [%1]&quot; to it, or pass --allow %2.</source>
        <translation>如果演练有意如此，请在其中添加“allow: [%1]”，或传入 --allow %2。</translation>
    </message>
    <message>
        <source>The fault was refused, because the cluster&apos;s name was not confirmed.</source>
        <translation>故障已被拒绝，因为未确认集群名称。</translation>
    </message>
    <message>
        <source>To go ahead all the same, pass --confirm %1.</source>
        <translation>如仍要继续，请传入 --confirm %1。</translation>
    </message>
    <message>
        <source>Nothing was changed. Lower its min.insync.replicas until the copy is done, or accept that with --allow below-min-isr, or in a drill with &quot;allow: [below-min-isr]&quot;.</source>
        <translation>未做任何更改。请在复制完成前调低它的 min.insync.replicas；或用 --allow below-min-isr 接受这一影响，在演练中则写“allow: [below-min-isr]”。</translation>
    </message>
    <message>
        <source>The min ISR of %1 could not be read. If it is above the present number of replicas, writes with acks=all will stop until the new replicas have caught up.</source>
        <translation>无法读取 %1 的最小 ISR。如果它高于当前副本数，acks=all 的写入将中断，直到新副本追上。</translation>
    </message>
    <message numerus="yes">
        <source>Writes with acks=all to %n partition(s) of %1 would stop until the new replicas have caught up: Kafka caps min ISR at the number of replicas, and a new replica raises that cap at once.</source>
        <translation>
            <numerusform>%1 的 %n 个分区上 acks=all 的写入将中断，直到新副本追上：Kafka 以副本数作为最小 ISR 的上限，而新副本会立即提高这一上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address.</source>
        <translation>“%1”不是地址。</translation>
    </message>
    <message>
        <source>Write host:port, or &quot;[address]:port&quot; in quotes for IPv6.</source>
        <translation>请写成 host:port；IPv6 要带引号写成 &quot;[address]:port&quot;。</translation>
    </message>
    <message>
        <source>a profile holds no secrets.</source>
        <translation>连接配置不保存机密信息。</translation>
    </message>
    <message>
        <source>Name an environment variable with &quot;%1_env&quot;, or leave it out to be asked.</source>
        <translation>请用“%1_env”指定环境变量，或省略此项，改为询问输入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is more than a host name.</source>
        <translation>“%1”不只是主机名。</translation>
    </message>
    <message>
        <source>Give the user and the port under their own keys.</source>
        <translation>请将用户和端口写在各自的键下。</translation>
    </message>
    <message>
        <source>this is for &quot;access: local&quot;.</source>
        <translation>此项用于 &quot;access: local&quot;。</translation>
    </message>
    <message>
        <source>For an SSH login, put it under &quot;ssh&quot;.</source>
        <translation>对于 SSH 登录，请写在 &quot;ssh&quot; 之下。</translation>
    </message>
    <message>
        <source>a container is started and stopped by its engine.</source>
        <translation>容器由其引擎启动和停止。</translation>
    </message>
    <message>
        <source>Leave this out.</source>
        <translation>请去掉此项。</translation>
    </message>
    <message>
        <source>this is for &quot;access: docker&quot; and &quot;access: podman&quot;.</source>
        <translation>此项用于 &quot;access: docker&quot; 和 &quot;access: podman&quot;。</translation>
    </message>
    <message>
        <source>Add one of them. Over SSH, a container is found without its name.</source>
        <translation>请添加其中之一。通过 SSH 访问时，无需名称即可找到容器。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a container.</source>
        <translation>“%1”不是容器名称。</translation>
    </message>
    <message>
        <source>&quot;%1 ps&quot; lists them.</source>
        <translation>“%1 ps”可列出它们。</translation>
    </message>
    <message>
        <source>Say where it is, as in secrets: {%1: &quot;env:NAME&quot;}, or leave it out to be asked.</source>
        <translation>请指明它的位置，如 secrets: {%1: &quot;env:NAME&quot;}，或省略此项，改为询问输入。</translation>
    </message>
    <message>
        <source>the brokers have a key of their own.</source>
        <translation>Broker 有专门的键。</translation>
    </message>
    <message>
        <source>List them under &quot;bootstrap&quot;.</source>
        <translation>请将它们列在“bootstrap”下。</translation>
    </message>
    <message>
        <source>this is not a setting that holds a secret.</source>
        <translation>此配置项不用于保存机密信息。</translation>
    </message>
    <message>
        <source>this must say where the secret is, and not hold it.</source>
        <translation>此处应指明机密信息的位置，而不是其内容。</translation>
    </message>
    <message>
        <source>Write prompt, &quot;env:NAME&quot;, &quot;keychain:ENTRY&quot; or &quot;file:PATH&quot;.</source>
        <translation>请写 prompt、&quot;env:NAME&quot;、&quot;keychain:ENTRY&quot; 或 &quot;file:PATH&quot;。</translation>
    </message>
    <message>
        <source>Write host:port, with commas between several, and no quotes or comment.</source>
        <translation>请写成 host:port，多个之间用英文逗号分隔，不要带引号或注释。</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is read-only: it injects no fault and writes no record.</source>
        <translation>连接配置“%1”是只读的：不注入故障，也不写入记录。</translation>
    </message>
    <message>
        <source>To drill this cluster, remove &quot;read_only&quot; from the profile.</source>
        <translation>如要演练此集群，请从连接配置中删除“read_only”。</translation>
    </message>
    <message>
        <source>the list is empty.</source>
        <translation>列表为空。</translation>
    </message>
    <message>
        <source>Give at least one broker as host:port.</source>
        <translation>请至少以 host:port 形式指定一个 Broker。</translation>
    </message>
    <message>
        <source>node %1 is listed twice.</source>
        <translation>节点 %1 列出了两次。</translation>
    </message>
    <message>
        <source>Consumer groups have too few copies of their offsets. Losing a broker can stop groups, however well their topics are replicated.</source>
        <translation>消费组偏移量的副本太少。无论主题的副本多充足，失去一个 Broker 都可能使消费组停止。</translation>
    </message>
    <message>
        <source>The transaction log has too few copies. Losing a broker can stop transactional producers.</source>
        <translation>事务日志的副本太少。失去一个 Broker 可能使事务生产者停止。</translation>
    </message>
    <message>
        <source>Share groups have too few copies of their state. Losing a broker can stop them.</source>
        <translation>共享组的状态副本太少。失去一个 Broker 就可能使它们停止。</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 partitions)</source>
        <translation>%1（%3 个分区中的 %2 个）</translation>
    </message>
    <message>
        <source>%1, and %2 more.</source>
        <translation>%1，另有 %2 个。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has partitions with %n replica(s).</source>
        <translation>
            <numerusform>%1 有分区只有 %n 个副本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add replicas by reassignment: &quot;brokerdrill repair %1&quot; writes the plan. Raising %2 does not change a topic that exists.</source>
        <translation>请通过重分配增加副本：“brokerdrill repair %1”可生成方案。调高 %2 不会改变已有的主题。</translation>
    </message>
    <message>
        <source>%1 does not exist yet, and %2 is %3.</source>
        <translation>%1 尚不存在，而 %2 为 %3。</translation>
    </message>
    <message>
        <source>Set %1 to 3 on every broker before the topic is first used.</source>
        <translation>请在首次使用该主题前，在每个 Broker 上将 %1 设为 3。</translation>
    </message>
    <message>
        <source>Broker %1 advertises %2.</source>
        <translation>Broker %1 公布的地址是 %2。</translation>
    </message>
    <message>
        <source>Broker %1 holds replicas, and is not registered.</source>
        <translation>Broker %1 持有副本，但未注册。</translation>
    </message>
    <message>
        <source>Controller %1 is at %2.</source>
        <translation>控制器 %1 的地址是 %2。</translation>
    </message>
    <message>
        <source>Our own, &quot;%1&quot;, ends on %2.</source>
        <translation>我们自己的证书“%1”将于 %2 到期。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends on %2 (brokers: %3).</source>
        <translation>“%1”将于 %2 到期（Broker：%3）。</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>节点 %1：%2</translation>
    </message>
    <message>
        <source>If this cluster is to have no SSH, write &quot;ssh: none&quot; in its profile.</source>
        <translation>如果此集群不使用 SSH，请在其连接配置中写“ssh: none”。</translation>
    </message>
    <message>
        <source>Some brokers do not answer. Each counts as down, and cannot be a target.</source>
        <translation>部分 Broker 没有应答。它们被视为已宕机，不能作为目标。</translation>
    </message>
    <message>
        <source>Check that the broker runs, and that this machine can reach the address in its advertised.listeners.</source>
        <translation>请检查该 Broker 是否在运行，以及本机能否访问其 advertised.listeners 中的地址。</translation>
    </message>
    <message>
        <source>Some voters are missing from the controller quorum, so it survives fewer failures.</source>
        <translation>控制器仲裁缺少部分投票者，能承受的故障因此更少。</translation>
    </message>
    <message>
        <source>Not fetching from the active controller: %1.</source>
        <translation>未从活动控制器拉取：%1。</translation>
    </message>
    <message>
        <source>Bring them back before any drill.</source>
        <translation>请先恢复它们，再进行演练。</translation>
    </message>
    <message>
        <source>Some controllers do not answer this machine, so their elections cannot be timed.</source>
        <translation>部分控制器不应答本机，因此无法测量其选举耗时。</translation>
    </message>
    <message>
        <source>Open the way to that address, or remove it from the profile.</source>
        <translation>请打通到该地址的网络，或将它从连接配置中删除。</translation>
    </message>
    <message>
        <source>Some topics have one replica. They go offline with their broker, and are lost with its disk.</source>
        <translation>部分主题只有一个副本。Broker 宕机则离线，磁盘损坏则丢失。</translation>
    </message>
    <message>
        <source>Add replicas by reassignment: &quot;brokerdrill repair TOPIC&quot; writes the plan.</source>
        <translation>请通过重分配增加副本：“brokerdrill repair TOPIC”可生成方案。</translation>
    </message>
    <message>
        <source>Min ISR leaves no replica to spare. Losing one, even for a restart, stops writes with acks=all.</source>
        <translation>最小 ISR 没有留出冗余副本。失去一个副本，哪怕只是重启，acks=all 的写入也会停止。</translation>
    </message>
    <message>
        <source>Keep min.insync.replicas below the number of replicas: 2 of 3 is usual.</source>
        <translation>请让 min.insync.replicas 小于副本数：通常 3 个副本设为 2。</translation>
    </message>
    <message>
        <source>Min ISR is 1. Once the followers have fallen behind, acks=all promises only one copy.</source>
        <translation>最小 ISR 为 1。一旦 Follower 落后，acks=all 只能保证一份数据。</translation>
    </message>
    <message>
        <source>Set min.insync.replicas to 2, on topics with three replicas.</source>
        <translation>请在三副本的主题上将 min.insync.replicas 设为 2。</translation>
    </message>
    <message>
        <source>Unclean election is on. A replica that lacks acknowledged records may become leader.</source>
        <translation>Unclean 选举已开启。缺少已确认记录的副本可能成为 Leader。</translation>
    </message>
    <message>
        <source>Set unclean.leader.election.enable to false, unless being up matters more than the data.</source>
        <translation>除非可用性比数据更重要，否则请将 unclean.leader.election.enable 设为 false。</translation>
    </message>
    <message>
        <source>Some partitions have no leader. Nothing can be written or read there.</source>
        <translation>部分分区没有 Leader，无法读写。</translation>
    </message>
    <message>
        <source>Bring back the brokers that were last in sync, before any drill.</source>
        <translation>演练之前，请先恢复最后处于同步状态的 Broker。</translation>
    </message>
    <message>
        <source>Some partitions are below min ISR now. They refuse writes with acks=all.</source>
        <translation>部分分区当前低于最小 ISR，会拒绝 acks=all 的写入。</translation>
    </message>
    <message>
        <source>Bring back the replicas that are out of sync, before any drill.</source>
        <translation>进行任何演练之前，请先让未同步的副本恢复同步。</translation>
    </message>
    <message>
        <source>Some replicas are out of sync. A fault now would be the second failure, not the first.</source>
        <translation>部分副本未同步。此时注入的故障将是第二重故障，而非第一重。</translation>
    </message>
    <message>
        <source>Find the broker that is down or behind, and wait until it has caught up.</source>
        <translation>请找出宕机或落后的 Broker，并等它追平。</translation>
    </message>
    <message>
        <source>Replicas are being moved. That loads the brokers, and blurs what a drill measures.</source>
        <translation>副本正在迁移。这会增加 Broker 的负载，干扰演练的测量。</translation>
    </message>
    <message>
        <source>Wait for it to end: kafka-reassign-partitions --list shows what is left.</source>
        <translation>请等待迁移结束：kafka-reassign-partitions --list 可显示剩余任务。</translation>
    </message>
    <message>
        <source>Some nodes name no zone, so what falls with a zone cannot be told in full.</source>
        <translation>部分节点未指定可用区，因此无法完整判断可用区故障会波及什么。</translation>
    </message>
    <message>
        <source>No zone is known for: %1.</source>
        <translation>可用区未知的节点：%1。</translation>
    </message>
    <message>
        <source>No safe roll is possible, so no node was stopped. The order would be: %1.</source>
        <translation>无法安全地滚动重启，因此没有停止任何节点。顺序将是：%1。</translation>
    </message>
    <message>
        <source>The controller quorum would be lost.</source>
        <translation>控制器仲裁将会丢失。</translation>
    </message>
    <message>
        <source>These topics would take no writes with acks=all: %1.</source>
        <translation>这些主题将无法接受 acks=all 的写入：%1。</translation>
    </message>
    <message>
        <source>These topics would go offline: %1.</source>
        <translation>这些主题将会离线：%1。</translation>
    </message>
    <message>
        <source>&quot;brokerdrill check&quot; tells how to fix that. To accept it, pass --allow %1.</source>
        <translation>“brokerdrill check”会说明如何修复。若要接受，请传入 --allow %1。</translation>
    </message>
    <message>
        <source>Set broker.rack on brokers. A dedicated controller tells none: give it a &quot;zone&quot; under the profile&apos;s nodes.</source>
        <translation>请在 Broker 上设置 broker.rack。独立控制器不会报告可用区：请在连接配置的 nodes 下为它指定“zone”。</translation>
    </message>
    <message>
        <source>Some partitions have all their replicas in one zone, and go offline with it.</source>
        <translation>部分分区的所有副本都在同一个可用区，会随该可用区一起离线。</translation>
    </message>
    <message>
        <source>Run brokers in three zones, and spread the replicas with kafka-reassign-partitions.</source>
        <translation>请将 Broker 部署到三个可用区，并用 kafka-reassign-partitions 分散副本。</translation>
    </message>
    <message>
        <source>The voters are: %1.</source>
        <translation>投票者为：%1。</translation>
    </message>
    <message>
        <source>There is one controller. While it is down, no failed leader is replaced.</source>
        <translation>只有一个控制器。它宕机期间，出故障的 Leader 不会被替换。</translation>
    </message>
    <message>
        <source>Run three controllers, in three zones.</source>
        <translation>请在三个可用区部署三个控制器。</translation>
    </message>
    <message>
        <source>The quorum has an even size, and survives no more failures than a smaller one.</source>
        <translation>仲裁的成员数为偶数，能容忍的故障数并不比少一个成员时多。</translation>
    </message>
    <message>
        <source>Run three or five controllers.</source>
        <translation>请部署三个或五个控制器。</translation>
    </message>
    <message>
        <source>One zone holds so many controllers that the quorum falls with it.</source>
        <translation>某个可用区的控制器过多，它一旦故障就会失去仲裁。</translation>
    </message>
    <message>
        <source>Zone %1 has %2 of the %3 voters.</source>
        <translation>%3 个投票者中有 %2 个在可用区 %1。</translation>
    </message>
    <message>
        <source>Spread the controllers over three zones.</source>
        <translation>请将控制器分散到三个可用区。</translation>
    </message>
    <message>
        <source>Some certificates end within 30 days. No connection that rests on one can be made after that.</source>
        <translation>部分证书将在 30 天内到期。到期后，依赖它们的连接都无法建立。</translation>
    </message>
    <message>
        <source>Renew them.</source>
        <translation>请续期。</translation>
    </message>
    <message>
        <source>Some hosts do not let us log in, so no fault can be placed or healed there.</source>
        <translation>无法登录部分主机，因此不能在那里注入或恢复故障。</translation>
    </message>
    <message>
        <source>On some hosts we cannot become root, as most faults need.</source>
        <translation>在部分主机上无法获得 root 权限，而大多数故障需要它。</translation>
    </message>
    <message>
        <source>One broker leads far more than its share, so losing it stalls more writes.</source>
        <translation>某个 Broker 担任的 Leader 远超平均数，失去它会使更多写入停顿。</translation>
    </message>
    <message>
        <source>Broker %1 leads %2 of %3 partitions; %4 are not with their preferred leader.</source>
        <translation>Broker %1 是 %3 个分区中 %2 个的 Leader；有 %4 个分区的 Leader 不是首选 Leader。</translation>
    </message>
    <message>
        <source>Elect the preferred leaders with kafka-leader-election.</source>
        <translation>请用 kafka-leader-election 选举首选 Leader。</translation>
    </message>
    <message>
        <source>Spread the first replicas with kafka-reassign-partitions.</source>
        <translation>请用 kafka-reassign-partitions 分散各分区的第一个副本。</translation>
    </message>
    <message>
        <source>&quot;brokerdrill roles&quot; lists the topics.</source>
        <translation>“brokerdrill roles”可列出主题。</translation>
    </message>
    <message>
        <source>%1 replicas need as many brokers, and %2 are up.</source>
        <translation>%1 个副本需要同样多的 Broker，而在线的有 %2 个。</translation>
    </message>
    <message>
        <source>Add brokers, or ask for fewer replicas.</source>
        <translation>请增加 Broker，或减少副本数。</translation>
    </message>
    <message>
        <source>No node is known to be the %1 now.</source>
        <translation>目前没有已知节点担任%1。</translation>
    </message>
    <message>
        <source>Wait for the cluster to settle, or name a node with broker:ID.</source>
        <translation>请等待集群稳定，或用 broker:ID 指定节点。</translation>
    </message>
    <message>
        <source>The cluster has no node %1.</source>
        <translation>集群中没有节点 %1。</translation>
    </message>
    <message>
        <source>Its nodes are %1.</source>
        <translation>其节点为 %1。</translation>
    </message>
    <message>
        <source>standby controller</source>
        <translation>备用控制器</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; was not injected into any node.</source>
        <translation>故障“%1”未注入任何节点。</translation>
    </message>
    <message>
        <source>Do not skip its step.</source>
        <translation>请勿跳过该故障的步骤。</translation>
    </message>
    <message>
        <source>No node is in the zone &quot;%1&quot;.</source>
        <translation>可用区“%1”中没有节点。</translation>
    </message>
    <message>
        <source>Set broker.rack on the brokers, or &quot;zone&quot; on the profile&apos;s nodes.</source>
        <translation>请在 Broker 上设置 broker.rack，或为连接配置中的节点设置“zone”。</translation>
    </message>
    <message>
        <source>The target &quot;transaction-coordinator&quot; needs a transactional producer.</source>
        <translation>目标 &quot;transaction-coordinator&quot; 需要一个事务型生产者。</translation>
    </message>
    <message>
        <source>Add one to the drill, or name a transactional.id with transaction-coordinator:ID.</source>
        <translation>请在演练中添加一个，或用 transaction-coordinator:ID 指定 transactional.id。</translation>
    </message>
    <message>
        <source>transaction coordinator of %1</source>
        <translation>%1 的事务协调器</translation>
    </message>
    <message>
        <source>active controller</source>
        <translation>活动控制器</translation>
    </message>
    <message>
        <source>The target &quot;coordinator&quot; needs a consumer.</source>
        <translation>目标“coordinator”需要有消费者。</translation>
    </message>
    <message>
        <source>Add one to the drill, or name a group with coordinator:GROUP.</source>
        <translation>请在演练中添加消费者，或用 coordinator:GROUP 指定消费组。</translation>
    </message>
    <message>
        <source>The cluster has no group &quot;%1&quot;.</source>
        <translation>集群中没有消费组“%1”。</translation>
    </message>
    <message>
        <source>coordinator of %1</source>
        <translation>消费组 %1 的协调器</translation>
    </message>
    <message>
        <source>The topic %1 has no partition %2.</source>
        <translation>主题 %1 没有分区 %2。</translation>
    </message>
    <message>
        <source>Partitions count from 0; &quot;brokerdrill roles&quot; lists them.</source>
        <translation>分区从 0 开始编号；“brokerdrill roles”可列出分区。</translation>
    </message>
    <message>
        <source>leader of partition %1</source>
        <translation>分区 %1 的 Leader</translation>
    </message>
    <message>
        <source>in-sync follower of partition %1</source>
        <translation>分区 %1 的同步 Follower</translation>
    </message>
    <message>
        <source>Use broker:ID, controller, leader:P, follower:P, coordinator, transaction-coordinator, zone:NAME or app:NAME.</source>
        <translation>请使用 broker:ID、controller、leader:P、follower:P、coordinator、transaction-coordinator、zone:NAME 或 app:NAME。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a target.</source>
        <translation>“%1”不是有效目标。</translation>
    </message>
    <message>
        <source>the application %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>the transaction coordinator</source>
        <translation>事务协调器</translation>
    </message>
    <message>
        <source>the transaction coordinator of %1</source>
        <translation>%1 的事务协调器</translation>
    </message>
    <message>
        <source>the target of the fault &quot;%1&quot;</source>
        <translation>故障“%1”的目标</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>the active controller</source>
        <translation>活动控制器</translation>
    </message>
    <message>
        <source>a standby controller</source>
        <translation>一个备用控制器</translation>
    </message>
    <message>
        <source>the leader of partition %1</source>
        <translation>分区 %1 的 Leader</translation>
    </message>
    <message>
        <source>a follower of partition %1</source>
        <translation>分区 %1 的一个 Follower</translation>
    </message>
    <message>
        <source>the group&apos;s coordinator</source>
        <translation>消费组的协调器</translation>
    </message>
    <message>
        <source>the coordinator of %1</source>
        <translation>消费组 %1 的协调器</translation>
    </message>
    <message>
        <source>every node in the leader&apos;s zone</source>
        <translation>与 Leader 同可用区的所有节点</translation>
    </message>
    <message>
        <source>every node in zone %1</source>
        <translation>可用区 %1 的所有节点</translation>
    </message>
    <message>
        <source>Faults can be injected only while a manual run is recording.</source>
        <translation>只有在手动运行正在记录时才能注入故障。</translation>
    </message>
    <message>
        <source>Step %1 timed out after %2.</source>
        <translation>第 %1 步在 %2 后超时。</translation>
    </message>
    <message>
        <source>Give it longer with &quot;within&quot;, or check what the drill expects of this cluster.</source>
        <translation>请用“within”延长时限，或检查演练对此集群的预期。</translation>
    </message>
    <message>
        <source>Pipelines are awaited while a fault still holds.</source>
        <translation>故障仍在持续时就开始等待管道。</translation>
    </message>
    <message>
        <source>Heal it first, or use &quot;await: writes&quot;.</source>
        <translation>请先解除故障，或使用 &quot;await: writes&quot;。</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; failed on node %2: %3</source>
        <translation>故障“%1”在节点 %2 上注入失败：%3</translation>
    </message>
    <message>
        <source>The drill holds this fault for %1 more</source>
        <translation>演练还将保持此故障 %1</translation>
    </message>
    <message>
        <source>The fault was not confirmed.</source>
        <translation>故障未获确认。</translation>
    </message>
    <message>
        <source>Healing node %1</source>
        <translation>正在解除节点 %1 的故障</translation>
    </message>
    <message>
        <source>Remove that cause, then run &quot;brokerdrill heal&quot;.</source>
        <translation>请排除该原因，然后运行“brokerdrill heal”。</translation>
    </message>
    <message>
        <source>The undo on node %1 could not be read back.</source>
        <translation>无法回读核实节点 %1 上的撤销。</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill heal&quot; once its host can be reached.</source>
        <translation>待其主机可达后，请执行“brokerdrill heal”。</translation>
    </message>
    <message>
        <source>Waiting for the followers to reconnect</source>
        <translation>正在等待 Follower 重新连接</translation>
    </message>
    <message>
        <source>Waiting for node %1 to answer</source>
        <translation>正在等待节点 %1 响应</translation>
    </message>
    <message>
        <source>Waiting for node %1 to be registered</source>
        <translation>正在等待节点 %1 注册</translation>
    </message>
    <message>
        <source>Node %1 is back in %2 of %3 ISRs</source>
        <translation>节点 %1 已回到 %3 个 ISR 中的 %2 个</translation>
    </message>
    <message>
        <source>The cluster did not recover within %1. %2.</source>
        <translation>集群未在 %1 内恢复。%2。</translation>
    </message>
    <message>
        <source>Look at that node&apos;s log.</source>
        <translation>请查看该节点的日志。</translation>
    </message>
    <message>
        <source>The step was skipped.</source>
        <translation>该步骤已跳过。</translation>
    </message>
    <message>
        <source>&quot;brokerdrill roles&quot; lists them.</source>
        <translation>“brokerdrill roles”可列出它们。</translation>
    </message>
    <message>
        <source>Creating the topic %1</source>
        <translation>正在创建主题 %1</translation>
    </message>
    <message>
        <source>The drill&apos;s topics did not get their leaders and replicas in time.</source>
        <translation>演练的主题未能及时获得 leader 和副本。</translation>
    </message>
    <message>
        <source>Or give the run an existing topic, with probe_topic in the profile.</source>
        <translation>也可以在连接配置中用 probe_topic 为运行指定现有主题。</translation>
    </message>
    <message>
        <source>The drill&apos;s topic did not get its leaders and replicas in time.</source>
        <translation>演练主题的 Leader 和副本未按时就绪。</translation>
    </message>
    <message>
        <source>Check the cluster&apos;s health.</source>
        <translation>请检查集群健康状况。</translation>
    </message>
    <message>
        <source>Connecting the probes</source>
        <translation>正在连接探针</translation>
    </message>
    <message>
        <source>let the drill&apos;s consumers join their groups</source>
        <translation>让演练的消费者加入其消费组</translation>
    </message>
    <message>
        <source>Read on the groups whose names start with brokerdrill-</source>
        <translation>名称以 brokerdrill- 开头的消费组上的 Read</translation>
    </message>
    <message>
        <source>The client %1 gave up: %2</source>
        <translation>客户端 %1 已放弃：%2</translation>
    </message>
    <message>
        <source>The protocol &quot;consumer&quot; needs Kafka 4.</source>
        <translation>&quot;consumer&quot; 协议需要 Kafka 4。</translation>
    </message>
    <message>
        <source>The drill&apos;s consumers were given no partitions in time.</source>
        <translation>演练的消费者未能及时分到分区。</translation>
    </message>
    <message>
        <source>Check that __consumer_offsets exists or can be created, and that this client may join groups.</source>
        <translation>请确认 __consumer_offsets 已存在或可以创建，且此客户端有权加入消费组。</translation>
    </message>
    <message>
        <source>Connecting to the cluster</source>
        <translation>正在连接集群</translation>
    </message>
    <message>
        <source>The drill would write made-up records to %1, where they stay, and whatever reads that will act on them.</source>
        <translation>演练会向 %1 写入虚构的记录。这些记录会留在那里，读取它的程序都会处理它们。</translation>
    </message>
    <message>
        <source>Preparing the Java client. The first time, it is downloaded</source>
        <translation>正在准备 Java 客户端。首次使用时需要下载</translation>
    </message>
    <message>
        <source>The probe with your timeouts is librdkafka, and not the Java client.</source>
        <translation>使用你的超时设置的探针是 librdkafka，而不是 Java 客户端。</translation>
    </message>
    <message>
        <source>Waiting for the application to work</source>
        <translation>正在等待应用开始工作</translation>
    </message>
    <message>
        <source>Ending the run</source>
        <translation>正在结束运行</translation>
    </message>
    <message>
        <source>Waiting for the probes to settle</source>
        <translation>正在等待探针稳定</translation>
    </message>
    <message>
        <source>The run was ended before the log was read.</source>
        <translation>运行在读取日志之前就被结束了。</translation>
    </message>
    <message>
        <source>Looking for what %1 has sent</source>
        <translation>正在查找 %1 发送的内容</translation>
    </message>
    <message>
        <source>Reading the log back</source>
        <translation>正在回读日志</translation>
    </message>
    <message>
        <source>The ISR was not whole when the log was read.</source>
        <translation>读取日志时 ISR 不完整。</translation>
    </message>
    <message>
        <source>Removing the drill&apos;s groups</source>
        <translation>正在删除演练的消费组</translation>
    </message>
    <message>
        <source>Removing the drill&apos;s topic</source>
        <translation>正在删除演练的主题</translation>
    </message>
    <message>
        <source>Delete by hand: %1.</source>
        <translation>请手动删除：%1。</translation>
    </message>
    <message>
        <source>Nobody went on with the drill for 24 hours.</source>
        <translation>已有 24 小时无人继续此演练。</translation>
    </message>
    <message>
        <source>The lab has a network of its own. List the application under &quot;apps&quot;, or start the lab with --publish.</source>
        <translation>实验集群有自己的网络。请把应用列在 &quot;apps&quot; 下，或用 --publish 启动实验集群。</translation>
    </message>
    <message>
        <source>No fault is injected until every probe works. Check the cluster&apos;s health, and the probes&apos; settings.</source>
        <translation>所有探针正常工作之前不会注入故障。请检查集群的健康状况和探针的配置。</translation>
    </message>
    <message>
        <source>Waiting for the probes to work on every partition</source>
        <translation>正在等待探针在每个分区上正常工作</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>未按时响应</translation>
    </message>
    <message>
        <source>Check the address, the method, the headers and the body.</source>
        <translation>请检查地址、方法、请求头和请求体。</translation>
    </message>
    <message>
        <source>Moving replicas of %1</source>
        <translation>正在迁移 %1 的副本</translation>
    </message>
    <message>
        <source>The replicas of %1 did not get to where they should in time.</source>
        <translation>%1 的副本未按时迁移到位。</translation>
    </message>
    <message>
        <source>Check that every broker is up.</source>
        <translation>请确认所有 Broker 都在线。</translation>
    </message>
    <message>
        <source>&quot;brokerdrill lab reset&quot; gives a fresh lab.</source>
        <translation>“brokerdrill lab reset”可得到全新的实验集群。</translation>
    </message>
    <message>
        <source>a question has from 2 to 5 options.</source>
        <translation>一个问题应有 2 到 5 个选项。</translation>
    </message>
    <message>
        <source>List them, one on a line.</source>
        <translation>请逐一列出，每行一个。</translation>
    </message>
    <message>
        <source>no earlier snapshot is named &quot;%1&quot;.</source>
        <translation>前面没有名为“%1”的快照。</translation>
    </message>
    <message>
        <source>Take one first: {snapshot: GROUP, name: NAME}.</source>
        <translation>请先生成快照：{snapshot: GROUP, name: NAME}。</translation>
    </message>
    <message>
        <source>%1 has no offsets to start from or to go back to.</source>
        <translation>%1 没有可作为起点或可回退到的偏移量。</translation>
    </message>
    <message>
        <source>Put a step &quot;%1&quot; before it.</source>
        <translation>请在它之前加一个 &quot;%1&quot; 步骤。</translation>
    </message>
    <message>
        <source>a reset is always previewed first.</source>
        <translation>重置之前必须先预览。</translation>
    </message>
    <message>
        <source>Put a step such as {preview: %1, back: 20} before it.</source>
        <translation>请在它前面加上 {preview: %1, back: 20} 这样的步骤。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name.</source>
        <translation>“%1”不能用作名称。</translation>
    </message>
    <message>
        <source>Use one that no probe or other step has, with no dot or comma.</source>
        <translation>请使用不与探针或其他步骤重名、且不含点号和逗号的名称。</translation>
    </message>
    <message>
        <source>no earlier fault is named &quot;%1&quot;.</source>
        <translation>前面没有名为“%1”的故障。</translation>
    </message>
    <message>
        <source>Give that fault a &quot;name&quot;.</source>
        <translation>请为该故障指定“name”。</translation>
    </message>
    <message>
        <source>%1 holds no drill files.</source>
        <translation>%1 中没有演练文件。</translation>
    </message>
    <message>
        <source>Their names end in .yaml or .yml.</source>
        <translation>其文件名以 .yaml 或 .yml 结尾。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a built-in drill nor a file.</source>
        <translation>“%1”既不是内置演练，也不是文件。</translation>
    </message>
    <message>
        <source>no cluster is both combined and dedicated.</source>
        <translation>集群不可能既是 combined 又是 dedicated。</translation>
    </message>
    <message>
        <source>Manual drill</source>
        <translation>手动演练</translation>
    </message>
    <message>
        <source>Each run&apos;s group has a new name, so its coordinator may be another node than this.</source>
        <translation>每次运行的消费组名称都是新的，因此其协调器可能不是这个节点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not something to expect.</source>
        <translation>“%1”不是有效的预期。</translation>
    </message>
    <message>
        <source>Write a whole percentage, in straight quotes: &quot;&gt; 20%&quot;.</source>
        <translation>请写整数百分比，并加英文直引号：&quot;&gt; 20%&quot;。</translation>
    </message>
    <message>
        <source>Write a comparison and a duration, in straight quotes: &quot;&lt; 20s&quot;.</source>
        <translation>请写比较符和时长，并加英文直引号：&quot;&lt; 20s&quot;。</translation>
    </message>
    <message>
        <source>Write a whole number, or a comparison in straight quotes: &quot;&gt; 0&quot;.</source>
        <translation>请写整数，或加英文直引号的比较式：&quot;&gt; 0&quot;。</translation>
    </message>
    <message>
        <source>the drill has no producer or consumer &quot;%1&quot;, nor a step of that name.</source>
        <translation>演练中没有生产者或消费者“%1”，也没有同名的步骤。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of librdkafka&apos;s error names.</source>
        <translation>“%1”不是 librdkafka 的错误名。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field.</source>
        <translation>“%1”不是字段。</translation>
    </message>
    <message>
        <source>this figure is not known while the run goes on.</source>
        <translation>运行过程中无法得知此指标。</translation>
    </message>
    <message>
        <source>Use a figure of a probe, not of a step.</source>
        <translation>请使用探针的指标，而不是步骤的指标。</translation>
    </message>
    <message>
        <source>a stop rule says when to stop.</source>
        <translation>停止规则应说明何时停止。</translation>
    </message>
    <message>
        <source>Write the limit with &gt;, in straight quotes: &quot;&gt; 15s&quot;.</source>
        <translation>请用 &gt; 写出上限，并加英文直引号：&quot;&gt; 15s&quot;。</translation>
    </message>
    <message>
        <source>No fault is ready to be fired.</source>
        <translation>没有准备就绪、可以注入的故障。</translation>
    </message>
    <message>
        <source>The target %1 has moved from node %2 to node %3 since the fault was prepared.</source>
        <translation>故障准备好之后，目标 %1 已从节点 %2 转移到节点 %3。</translation>
    </message>
    <message>
        <source>Nothing was done. Inject it again.</source>
        <translation>未执行任何操作。请重新注入。</translation>
    </message>
    <message>
        <source>The fault was not extended: its impact was predicted for at most %1. After that, followers may leave the ISR.</source>
        <translation>故障未延长：其影响仅按最长 %1 预测。超过这一时间，Follower 可能会退出 ISR。</translation>
    </message>
    <message>
        <source>Inject it again for the longer time.</source>
        <translation>请按更长的时间重新注入。</translation>
    </message>
    <message>
        <source>The cluster has no topic &quot;%1&quot;.</source>
        <translation>集群中没有主题“%1”。</translation>
    </message>
    <message>
        <source>Create it first.</source>
        <translation>请先创建。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a topic&apos;s name.</source>
        <translation>“%1”不能用作主题名。</translation>
    </message>
    <message>
        <source>Use letters, digits, dots, dashes and single underscores.</source>
        <translation>请使用字母、数字、点号、连字符和不连续的下划线。</translation>
    </message>
    <message>
        <source>Created %1. Partition 0 is on the brokers %2, and the first of them leads.</source>
        <translation>已创建 %1。分区 0 位于 Broker %2，其中第一个是 Leader。</translation>
    </message>
    <message>
        <source>With no key, any partition will do.</source>
        <translation>没有 Key 时，可写入任意分区。</translation>
    </message>
    <message>
        <source>This key always goes to this partition.</source>
        <translation>此 Key 总是写入此分区。</translation>
    </message>
    <message>
        <source>Sent towards partition %1, on broker %2. With acks=0 nothing says that it arrived. %3</source>
        <translation>已发往 Broker %2 上的分区 %1。acks=0 时无从得知是否送达。%3</translation>
    </message>
    <message>
        <source>It is in partition %1 at offset %2. Broker %3 leads there, with %4 in sync. %5</source>
        <translation>它在分区 %1 的偏移量 %2 处。该分区的 Leader 是 Broker %3，同步副本为 %4。%5</translation>
    </message>
    <message>
        <source>Partition %1 has no leader to read from.</source>
        <translation>分区 %1 没有可供读取的 Leader。</translation>
    </message>
    <message>
        <source>P%1, offset %2:  %3</source>
        <translation>P%1，偏移量 %2：  %3</translation>
    </message>
    <message>
        <source>There is no record below the high watermark.</source>
        <translation>高水位以下没有记录。</translation>
    </message>
    <message>
        <source>The last %1 of each partition:</source>
        <translation>每个分区的最后 %1 条：</translation>
    </message>
    <message numerus="yes">
        <source>A write with acks=all now needs %n replica(s) of %1 in sync.</source>
        <translation>
            <numerusform>现在 acks=all 的写入需要 %1 有 %n 个同步副本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kafka caps min ISR at the number of replicas.</source>
        <translation>Kafka 实际采用的最小 ISR 不会超过副本数。</translation>
    </message>
    <message>
        <source>Every partition has its preferred leader already.</source>
        <translation>所有分区都已由首选 Leader 负责。</translation>
    </message>
    <message>
        <source>%1 of %2 went back to their preferred leader. One that is not in sync cannot.</source>
        <translation>%2 个中有 %1 个已交还首选 Leader。未同步的首选 Leader 无法接回。</translation>
    </message>
    <message>
        <source>Kafka %1 or newer</source>
        <translation>Kafka %1 或更新版本</translation>
    </message>
    <message>
        <source>the practice cluster</source>
        <translation>实验集群</translation>
    </message>
    <message>
        <source>controllers apart from the brokers</source>
        <translation>与 Broker 分开部署的控制器</translation>
    </message>
    <message>
        <source>three nodes that are both broker and controller</source>
        <translation>三个兼任 Broker 和控制器的节点</translation>
    </message>
    <message>
        <source>three controllers</source>
        <translation>三个控制器</translation>
    </message>
    <message>
        <source>controllers apart from the brokers, or ZooKeeper</source>
        <translation>与 Broker 分开的控制器，或 ZooKeeper</translation>
    </message>
    <message>
        <source>three nodes that are both broker and controller, or ZooKeeper</source>
        <translation>三个兼任 Broker 和控制器的节点，或 ZooKeeper</translation>
    </message>
    <message>
        <source>a release of Kafka 3</source>
        <translation>Kafka 3 的某个版本</translation>
    </message>
    <message>
        <source>eligible leader replicas, which new clusters have from Kafka 4.1</source>
        <translation>可当选 Leader 的副本（ELR），Kafka 4.1 起的新集群默认启用</translation>
    </message>
    <message>
        <source>the consumer group protocol of Kafka 4</source>
        <translation>Kafka 4 的消费者组协议</translation>
    </message>
    <message>
        <source>This drill needs %1.</source>
        <translation>此演练需要%1。</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill lab reset %1&quot; first; the lab&apos;s data will be lost.</source>
        <translation>请先执行“brokerdrill lab reset %1”；实验集群的数据将丢失。</translation>
    </message>
    <message>
        <source>Try it on the lab: &quot;brokerdrill lab up %1&quot;.</source>
        <translation>可在实验集群上尝试：“brokerdrill lab up %1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a placeholder.</source>
        <translation>&quot;%1&quot; 不是占位符。</translation>
    </message>
    <message>
        <source>Write {bootstrap}, {topic:NAME}, {group} or {port:NAME}, with no spaces.</source>
        <translation>请写 {bootstrap}、{topic:NAME}、{group} 或 {port:NAME}，不要带空格。</translation>
    </message>
    <message>
        <source>this may be a secret, which does not belong on a command line.</source>
        <translation>这可能是机密，不应出现在命令行中。</translation>
    </message>
    <message>
        <source>Pass it under &quot;env&quot;.</source>
        <translation>请通过 &quot;env&quot; 传递。</translation>
    </message>
    <message>
        <source>a command is a list of words, and goes through no shell.</source>
        <translation>命令是一个词的列表，不经过 shell。</translation>
    </message>
    <message>
        <source>Write it as [java, -jar, billing.jar]. For a shell, write [sh, -c, &quot;…&quot;].</source>
        <translation>请写成 [java, -jar, billing.jar]。需要 shell 时写 [sh, -c, &quot;…&quot;]。</translation>
    </message>
    <message>
        <source>this cannot be the name of a variable.</source>
        <translation>这不能作为变量名。</translation>
    </message>
    <message>
        <source>Write it as &quot;NAME: value&quot;.</source>
        <translation>请写成 &quot;NAME: value&quot;。</translation>
    </message>
    <message>
        <source>The topic &quot;%1&quot; is neither under &quot;topics&quot; nor in the cluster.</source>
        <translation>主题 &quot;%1&quot; 既不在 &quot;topics&quot; 下，也不在集群中。</translation>
    </message>
    <message>
        <source>The drill names the environment variable %1, which is not set.</source>
        <translation>演练引用了环境变量 %1，但该变量未设置。</translation>
    </message>
    <message>
        <source>Set it.</source>
        <translation>请设置它。</translation>
    </message>
    <message>
        <source>The drill needs %1 brokers, and %2 are up.</source>
        <translation>演练需要 %1 个 Broker，而在线的有 %2 个。</translation>
    </message>
    <message>
        <source>Bring the others back (&quot;brokerdrill heal&quot; undoes earlier faults), or ask for fewer replicas.</source>
        <translation>请恢复其余 Broker（“brokerdrill heal”可撤销之前的故障），或减少副本数。</translation>
    </message>
    <message>
        <source>The cluster has no topic &quot;%1&quot; to probe.</source>
        <translation>集群中没有可供探测的主题“%1”。</translation>
    </message>
    <message>
        <source>Create it, or name none and let the run make its own.</source>
        <translation>请创建它，或不指定主题，由运行自行创建。</translation>
    </message>
    <message>
        <source>at most %1 partitions</source>
        <translation>最多 %1 个分区</translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s)</source>
        <translation>
            <numerusform>%n 个副本</numerusform>
        </translation>
    </message>
    <message>
        <source>The topic %1 is not as this drill needs it: %2.</source>
        <translation>主题 %1 不符合此演练的要求：%2。</translation>
    </message>
    <message>
        <source>A given topic is never changed. Give another, or change the drill&apos;s &quot;topic&quot;.</source>
        <translation>指定的主题不会被修改。请另选主题，或修改演练的“topic”。</translation>
    </message>
    <message>
        <source>This step would change the topic %1, which the run did not make.</source>
        <translation>此步骤会修改主题 %1，而它不是本次运行创建的。</translation>
    </message>
    <message>
        <source>Run this drill on the lab, with a topic of its own.</source>
        <translation>请在实验集群上，用演练自己的主题运行此演练。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a step.</source>
        <translation>“%1”不是步骤。</translation>
    </message>
    <message>
        <source>Write it as &quot;kind: value&quot;, such as &quot;wait: 5s&quot; or &quot;heal: all&quot;.</source>
        <translation>请写成“kind: value”，例如“wait: 5s”或“heal: all”。</translation>
    </message>
    <message>
        <source>unknown kind of step.</source>
        <translation>未知的步骤类型。</translation>
    </message>
    <message>
        <source>List it under &quot;apps&quot;.</source>
        <translation>请把它列在 &quot;apps&quot; 下。</translation>
    </message>
    <message>
        <source>the nodes from step %1</source>
        <translation>第 %1 步中的各节点</translation>
    </message>
    <message>
        <source>the node from step %1</source>
        <translation>第 %1 步中的节点</translation>
    </message>
    <message>
        <source>%1 followers of partition %2</source>
        <translation>分区 %2 的 %1 个 Follower</translation>
    </message>
    <message>
        <source>%1 standby controllers</source>
        <translation>%1 个备用控制器</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1，以及%2</translation>
    </message>
    <message>
        <source>Name a target, such as &quot;leader:0&quot;.</source>
        <translation>请指定目标，例如“leader:0”。</translation>
    </message>
    <message>
        <source>the drill&apos;s topic has no partition %1.</source>
        <translation>演练的主题没有分区 %1。</translation>
    </message>
    <message>
        <source>Partitions count from 0, so its last is %1.</source>
        <translation>分区从 0 开始编号，因此最后一个是 %1。</translation>
    </message>
    <message>
        <source>the drill has no consumer whose coordinator this could be.</source>
        <translation>演练中没有消费者，也就没有对应的协调器。</translation>
    </message>
    <message>
        <source>%1 is not one broker, so it cannot be given those roles.</source>
        <translation>%1 不是单个 Broker，无法赋予这些角色。</translation>
    </message>
    <message>
        <source>A controller can lead only where the nodes are combined.</source>
        <translation>只有在混合节点上，控制器才能担任 Leader。</translation>
    </message>
    <message>
        <source>Node %1 cannot be given just those roles with this number of replicas.</source>
        <translation>在当前副本数下，无法让节点 %1 恰好只担任这些角色。</translation>
    </message>
    <message>
        <source>Change &quot;replicas&quot; or &quot;as&quot; in the drill.</source>
        <translation>请修改演练中的“replicas”或“as”。</translation>
    </message>
    <message>
        <source>Arrange one node in a step.</source>
        <translation>一个步骤只能安排一个节点。</translation>
    </message>
    <message>
        <source>Add one to the drill.</source>
        <translation>请在演练中添加一个。</translation>
    </message>
    <message>
        <source>leads partition 0</source>
        <translation>担任分区 0 的 Leader</translation>
    </message>
    <message>
        <source>only follows partition 0</source>
        <translation>只担任分区 0 的 Follower</translation>
    </message>
    <message>
        <source>has no part in partition 0</source>
        <translation>与分区 0 无关</translation>
    </message>
    <message>
        <source>Arrange that %1 %2, and coordinates the group.</source>
        <translation>安排%1：使其%2，并担任消费组的协调器。</translation>
    </message>
    <message>
        <source>Arrange that %1 %2, and does not coordinate the group.</source>
        <translation>安排%1：使其%2，且不担任消费组的协调器。</translation>
    </message>
    <message>
        <source>Wait until every healed node is back in sync.</source>
        <translation>等待所有已解除故障的节点重新同步。</translation>
    </message>
    <message>
        <source>Wait until the cluster has reacted.</source>
        <translation>等待集群作出反应。</translation>
    </message>
    <message>
        <source>Wait until a replica has left the ISR.</source>
        <translation>等到有副本离开 ISR。</translation>
    </message>
    <message>
        <source>Wait until every producer is acknowledged again.</source>
        <translation>等待所有生产者重新收到确认。</translation>
    </message>
    <message>
        <source>Wait until every consumer reads and commits.</source>
        <translation>等待所有消费者都能读取并提交。</translation>
    </message>
    <message>
        <source>Wait until every pipeline has caught up, or is stuck.</source>
        <translation>等待每条管道追上进度或被判定为卡住。</translation>
    </message>
    <message>
        <source>Compare the brokers&apos; settings.</source>
        <translation>比较各 Broker 的配置。</translation>
    </message>
    <message>
        <source>Give the partitions back to their preferred leaders.</source>
        <translation>将分区交还首选 Leader。</translation>
    </message>
    <message>
        <source>the drill has no producer &quot;%1&quot;.</source>
        <translation>演练中没有生产者“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a shadow.</source>
        <translation>“%1”是影子流。</translation>
    </message>
    <message>
        <source>Fill it with the step &quot;shadow&quot;.</source>
        <translation>请用“shadow”步骤填充它。</translation>
    </message>
    <message>
        <source>Retry what was not accepted of %1</source>
        <translation>重试 %1 中未被接受的事件</translation>
    </message>
    <message>
        <source>Send the last events of %1 again</source>
        <translation>重发 %1 的上一批事件</translation>
    </message>
    <message>
        <source>Send all unsent events of %1</source>
        <translation>发送 %1 中所有未发送的事件</translation>
    </message>
    <message>
        <source>Send %1 events of %2</source>
        <translation>发送 %2 的 %1 个事件</translation>
    </message>
    <message>
        <source>%1, as the producer %2.</source>
        <translation>%1，使用生产者 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shadow.</source>
        <translation>“%1”不是影子流。</translation>
    </message>
    <message>
        <source>Name a stream that has &quot;shadows&quot;.</source>
        <translation>请指定带有“shadows”的事件流。</translation>
    </message>
    <message>
        <source>Wait for the receipts of %1.</source>
        <translation>等待 %1 的回执。</translation>
    </message>
    <message>
        <source>a compacted log need not hold every event.</source>
        <translation>经过压缩的日志不一定保留每个事件。</translation>
    </message>
    <message>
        <source>Check its state with the step &quot;rebuild&quot;.</source>
        <translation>请用 &quot;rebuild&quot; 步骤检查其状态。</translation>
    </message>
    <message>
        <source>Reconcile %1 by business id: the log, the receipts and the ledger.</source>
        <translation>按业务 ID 对 %1 对账：日志、回执和台账。</translation>
    </message>
    <message>
        <source>Copy the events into %1, with its key.</source>
        <translation>将事件复制到 %1，并使用它的 Key。</translation>
    </message>
    <message>
        <source>Compare each sequence and final state in %1 with its source.</source>
        <translation>将 %1 中的每个序列和最终状态与源比对。</translation>
    </message>
    <message>
        <source>it needs one of &quot;to&quot;, &quot;offset&quot; and &quot;back&quot;.</source>
        <translation>需要“to”、“offset”和“back”三者之一。</translation>
    </message>
    <message>
        <source>Write, say, &quot;back: 20&quot; or &quot;to: earliest&quot;.</source>
        <translation>例如写“back: 20”或“to: earliest”。</translation>
    </message>
    <message>
        <source>&quot;before&quot; puts back all that the last reset changed.</source>
        <translation>“before”会还原上次重置所作的全部更改。</translation>
    </message>
    <message>
        <source>%1 records back</source>
        <translation>回退 %1 条记录</translation>
    </message>
    <message>
        <source>to offset %1</source>
        <translation>到偏移量 %1</translation>
    </message>
    <message>
        <source>to its old offsets</source>
        <translation>到原偏移量</translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>到末尾</translation>
    </message>
    <message>
        <source>to the start</source>
        <translation>到开头</translation>
    </message>
    <message>
        <source>%1, in partition %2 only</source>
        <translation>%1，仅限分区 %2</translation>
    </message>
    <message>
        <source>Preview a reset of %1: %2.</source>
        <translation>预览 %1 的重置：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Start %n member(s) of %1, and read to the end.</source>
        <translation>
            <numerusform>启动 %1 的 %n 个成员，并读到末尾。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop every member of %1.</source>
        <translation>停止 %1 的所有成员。</translation>
    </message>
    <message>
        <source>Execute the previewed reset of %1.</source>
        <translation>执行已预览的 %1 重置。</translation>
    </message>
    <message>
        <source>Heal every fault.</source>
        <translation>解除所有故障。</translation>
    </message>
    <message>
        <source>Race a record against new consumers that %1, with auto.offset.reset=%2.</source>
        <translation>让一条记录与调用 %1 的新消费者竞速，auto.offset.reset=%2。</translation>
    </message>
    <message>
        <source>Read the whole log, and look for every acknowledged record.</source>
        <translation>读取完整日志，查找每一条已确认记录。</translation>
    </message>
    <message>
        <source>retention does not apply to a compacted stream.</source>
        <translation>保留策略不适用于压实的事件流。</translation>
    </message>
    <message>
        <source>Remove its cleanup.policy.</source>
        <translation>请删除其 cleanup.policy。</translation>
    </message>
    <message>
        <source>this needs a compacted stream of preferences.</source>
        <translation>此处需要压实的偏好设置事件流。</translation>
    </message>
    <message>
        <source>Give it &quot;events: preferences&quot; and &quot;config: {cleanup.policy: compact}&quot;.</source>
        <translation>请为它指定“events: preferences”和“config: {cleanup.policy: compact}”。</translation>
    </message>
    <message>
        <source>Build a fresh view of %1 while the cleaner works.</source>
        <translation>在清理线程工作的同时，从头构建 %1 的视图。</translation>
    </message>
    <message>
        <source>Build a fresh view of %1, so slowly that the cleaner overtakes it.</source>
        <translation>从头构建 %1 的视图，但慢到被清理线程赶超。</translation>
    </message>
    <message>
        <source>Build a fresh view of %1.</source>
        <translation>从头构建 %1 的视图。</translation>
    </message>
    <message>
        <source>Let retention take all that is in %1.</source>
        <translation>让保留策略删除 %1 中的全部内容。</translation>
    </message>
    <message>
        <source>Take a snapshot of the state of %1.</source>
        <translation>为 %1 的状态生成快照。</translation>
    </message>
    <message>
        <source>Restore the snapshot %1, and replay what is left of the log.</source>
        <translation>恢复快照 %1，并重放日志的剩余部分。</translation>
    </message>
    <message>
        <source>it needs either &quot;copies&quot; or &quot;on&quot;.</source>
        <translation>需要“copies”或“on”二者之一。</translation>
    </message>
    <message>
        <source>Add one, such as &quot;copies: 3&quot;.</source>
        <translation>请添加一个，例如“copies: 3”。</translation>
    </message>
    <message>
        <source>the topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Keep all of %1 on %2 alone.</source>
        <translation>%1：全部只放在%2。</translation>
    </message>
    <message>
        <source>Give %1 %2 replicas.</source>
        <translation>%1：设为 %2 个副本。</translation>
    </message>
    <message>
        <source>Change the topic: %1.</source>
        <translation>修改主题：%1。</translation>
    </message>
    <message>
        <source>Watch for %1.</source>
        <translation>观察 %1。</translation>
    </message>
    <message>
        <source>Use up to 40 letters from a to z, digits and hyphens: Kafka will see it.</source>
        <translation>请使用 a 到 z 的字母、数字和连字符，最多 40 个字符：Kafka 会用到此名称。</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>请重命名其中一个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is itself a shadow.</source>
        <translation>“%1”本身就是影子流。</translation>
    </message>
    <message>
        <source>Name its source, &quot;%1&quot;.</source>
        <translation>请指定它的源“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a share.</source>
        <translation>“%1”不是比例。</translation>
    </message>
    <message>
        <source>Write a whole percentage, such as 80%.</source>
        <translation>请写整数百分比，例如 80%。</translation>
    </message>
    <message>
        <source>preferences have no tenants.</source>
        <translation>偏好设置没有租户。</translation>
    </message>
    <message>
        <source>a drill has at most %1 streams.</source>
        <translation>一个演练最多有 %1 个事件流。</translation>
    </message>
    <message>
        <source>Use letters, digits, dots, dashes and underscores, and each name once.</source>
        <translation>请使用字母、数字、点、连字符和下划线，且每个名称只用一次。</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>请拆分演练。</translation>
    </message>
    <message>
        <source>a drill makes at most %1 topics.</source>
        <translation>一次演练最多创建 %1 个主题。</translation>
    </message>
    <message>
        <source>a drill starts at most %1 applications.</source>
        <translation>一次演练最多启动 %1 个应用。</translation>
    </message>
    <message>
        <source>there is no stream &quot;%1&quot; before this.</source>
        <translation>在此之前没有事件流“%1”。</translation>
    </message>
    <message>
        <source>Add it under &quot;streams&quot;.</source>
        <translation>请将其添加到“streams”下。</translation>
    </message>
    <message>
        <source>no stream has a group &quot;%1&quot;.</source>
        <translation>没有事件流包含消费组“%1”。</translation>
    </message>
    <message>
        <source>Add it to a stream&apos;s &quot;groups&quot;.</source>
        <translation>请将其添加到某个事件流的“groups”中。</translation>
    </message>
    <message>
        <source>Node %1 is down, so it cannot be a target.</source>
        <translation>节点 %1 已宕机，不能作为目标。</translation>
    </message>
    <message>
        <source>Node %1 does not answer at %2, so it counts as down and cannot be a target.</source>
        <translation>节点 %1 在 %2 上没有应答，因此被视为已宕机，不能作为目标。</translation>
    </message>
    <message>
        <source>&quot;brokerdrill check&quot; tells what is wrong with it.</source>
        <translation>“brokerdrill check”会说明它的问题所在。</translation>
    </message>
    <message>
        <source>Another run has the fault &quot;%1&quot; on node %2.</source>
        <translation>另一次运行在节点 %2 上有故障“%1”。</translation>
    </message>
    <message>
        <source>Another run is about to inject the fault &quot;%1&quot; on node %2.</source>
        <translation>另一次运行即将在节点 %2 上注入故障“%1”。</translation>
    </message>
    <message>
        <source>Broker %1 does not answer at %2.</source>
        <translation>Broker %1 在 %2 上没有应答。</translation>
    </message>
    <message>
        <source>Voter %1 is missing from the quorum.</source>
        <translation>投票者 %1 不在仲裁中。</translation>
    </message>
    <message>
        <source>Node %1 holds nothing that this run probes, so the timeline may show no effect.</source>
        <translation>节点 %1 上没有本次运行探测的内容，因此时间线上可能看不到影响。</translation>
    </message>
    <message>
        <source>The host of node %1 could not be asked.</source>
        <translation>无法询问节点 %1 的主机。</translation>
    </message>
    <message>
        <source>Use 1 to 60 characters, and no dot or comma: &quot;expect&quot; writes NAME.FIELD.</source>
        <translation>请使用 1 到 60 个字符，且不含点号和逗号：“expect”的写法是 NAME.FIELD。</translation>
    </message>
    <message>
        <source>two probes are named &quot;%1&quot;.</source>
        <translation>有两个探针都名为“%1”。</translation>
    </message>
    <message>
        <source>a drill has at most %1 producers and consumers.</source>
        <translation>一个演练最多有 %1 个生产者和消费者。</translation>
    </message>
    <message>
        <source>Write java or librdkafka, or a command as a list: [./my-client].</source>
        <translation>请写 java 或 librdkafka，或以列表形式给出命令：[./my-client]。</translation>
    </message>
    <message>
        <source>an idempotent producer needs acks=all, and retries.</source>
        <translation>幂等生产者需要 acks=all，并启用重试。</translation>
    </message>
    <message>
        <source>Set &quot;idempotent: false&quot;, or change the other setting.</source>
        <translation>请设置“idempotent: false”，或修改另一项配置。</translation>
    </message>
    <message>
        <source>Writes stopped for %1.</source>
        <translation>写入停顿了 %1。</translation>
    </message>
    <message>
        <source>A write gap of %1 ends for producer &quot;%3&quot;, on %2</source>
        <translation>生产者“%3”在%2 上的 %1 写入中断结束</translation>
    </message>
    <message>
        <source>Producer &quot;%1&quot;, with your timeouts</source>
        <translation>生产者“%1”（使用你的超时设置）</translation>
    </message>
    <message>
        <source>this producer has no transactions.</source>
        <translation>此生产者没有事务。</translation>
    </message>
    <message>
        <source>Add &quot;transaction: 10&quot;.</source>
        <translation>请添加 &quot;transaction: 10&quot;。</translation>
    </message>
    <message>
        <source>transactions need acks=all and idempotence.</source>
        <translation>事务需要 acks=all 和幂等性。</translation>
    </message>
    <message>
        <source>Remove the other setting.</source>
        <translation>请删除另一项设置。</translation>
    </message>
    <message>
        <source>that would be more than %1 transactions a second.</source>
        <translation>这样每秒会超过 %1 个事务。</translation>
    </message>
    <message>
        <source>Put more records into each, or lower the rate.</source>
        <translation>请在每个事务中放入更多记录，或降低速率。</translation>
    </message>
    <message>
        <source>transactions of %1</source>
        <translation>每个事务 %1 条</translation>
    </message>
    <message>
        <source>Producer &quot;%1&quot;</source>
        <translation>生产者“%1”</translation>
    </message>
    <message>
        <source>Missing from the log: %1.</source>
        <translation>日志中缺失：%1。</translation>
    </message>
    <message>
        <source>Acknowledged but lost: %1.</source>
        <translation>已确认但丢失：%1。</translation>
    </message>
    <message>
        <source>%3 had no write acknowledged on %2 (%1).</source>
        <translation>%3 在%2 上没有任何写入得到确认（%1）。</translation>
    </message>
    <message>
        <source>Nothing listens at %1.</source>
        <translation>%1 上没有程序在监听。</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>请检查地址。</translation>
    </message>
    <message>
        <source>this is not an HTTP address.</source>
        <translation>这不是 HTTP 地址。</translation>
    </message>
    <message>
        <source>Write it whole, starting with http:// or https://.</source>
        <translation>请写出以 http:// 或 https:// 开头的完整地址。</translation>
    </message>
    <message>
        <source>this cannot be a header.</source>
        <translation>这不是有效的请求头。</translation>
    </message>
    <message>
        <source>Write each as &quot;Name: value&quot;, on one line.</source>
        <translation>请将每个请求头写成一行“Name: value”。</translation>
    </message>
    <message>
        <source>HTTP probe &quot;%1&quot;</source>
        <translation>HTTP 探针“%1”</translation>
    </message>
    <message>
        <source>No request succeeded for %1.</source>
        <translation>%1 内没有请求成功。</translation>
    </message>
    <message>
        <source>%3 accepts requests again after %1</source>
        <translation>%3 在 %1 后重新接受请求</translation>
    </message>
    <message>
        <source>%3 had accepted no request for %1.</source>
        <translation>%3 已有 %1 未接受任何请求。</translation>
    </message>
    <message>
        <source>Accepted but missing from %3: %1.</source>
        <translation>已接受但不在 %3 中：%1。</translation>
    </message>
    <message>
        <source>%1 accepted requests that are not in %2. Have it answer only after Kafka has acknowledged with acks=all, or store each request first.</source>
        <translation>%1 接受了一些不在 %2 中的请求。请让它在 Kafka 以 acks=all 确认后再应答，或先保存每个请求。</translation>
    </message>
    <message>
        <source>%4 accepts no request even before any fault (%1).</source>
        <translation>%4 在注入故障之前就不接受任何请求（%1）。</translation>
    </message>
    <message>
        <source>it needs either &quot;group&quot; or &quot;topic&quot;.</source>
        <translation>需要“group”或“topic”二者之一。</translation>
    </message>
    <message>
        <source>Write one entry for each, such as &quot;- group: billing&quot;.</source>
        <translation>请每个写一项，例如“- group: billing”。</translation>
    </message>
    <message>
        <source>A drill measures through its producers: give it one.</source>
        <translation>演练靠生产者来测量：请添加一个。</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has no SSH login, so no host can be reached.</source>
        <translation>连接配置“%1”没有 SSH 登录信息，无法访问任何主机。</translation>
    </message>
    <message>
        <source>Add one, or use the fault &quot;external&quot; and break the node by hand.</source>
        <translation>请添加登录信息，或使用故障“external”并手动破坏节点。</translation>
    </message>
    <message>
        <source>The host of node %1 is not known.</source>
        <translation>节点 %1 的主机未知。</translation>
    </message>
    <message>
        <source>List the node in the profile, with &quot;ssh: {host: ...}&quot;.</source>
        <translation>请在连接配置中列出该节点，并写上“ssh: {host: ...}”。</translation>
    </message>
    <message>
        <source>The host no longer knows of the fault. If it has rebooted, check that its broker runs.</source>
        <translation>主机上已没有该故障的记录。如果主机重启过，请确认其 Broker 正在运行。</translation>
    </message>
    <message>
        <source>Its effect did not show.</source>
        <translation>未显现其效果。</translation>
    </message>
    <message>
        <source>Give a value such as &quot;%1&quot;.</source>
        <translation>请指定一个值，例如“%1”。</translation>
    </message>
    <message>
        <source>the fault &quot;%1&quot; needs this value.</source>
        <translation>故障“%1”需要此值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value.</source>
        <translation>“%1”不是有效的值。</translation>
    </message>
    <message>
        <source>%1 has no container named %2.</source>
        <translation>%1 中没有名为 %2 的容器。</translation>
    </message>
    <message>
        <source>Start it, or run &quot;brokerdrill discover --%1&quot; again.</source>
        <translation>请启动它，或重新运行“brokerdrill discover --%1”。</translation>
    </message>
    <message>
        <source>This fault needs the program %1 on %2, which lacks it.</source>
        <translation>此故障需要 %2 上有程序 %1，但该主机没有。</translation>
    </message>
    <message>
        <source>Install it there, or choose another fault.</source>
        <translation>请在该主机上安装，或选择其他故障。</translation>
    </message>
    <message>
        <source>node %1 of another cluster</source>
        <translation>另一个集群的节点 %1</translation>
    </message>
    <message>
        <source>The login %1 lacks the rights for a fault and its undo.</source>
        <translation>登录账号 %1 没有注入和撤销故障所需的权限。</translation>
    </message>
    <message>
        <source>Log in as root, or let the user run sh through sudo and leave &quot;sudo&quot; on in the profile.</source>
        <translation>请以 root 登录，或允许该用户通过 sudo 运行 sh，并在连接配置中保持“sudo”开启。</translation>
    </message>
    <message>
        <source>Several processes on %1 claim to be node %2: %3.</source>
        <translation>%1 上有多个进程自称是节点 %2：%3。</translation>
    </message>
    <message>
        <source>Check that the node is up, and where the profile says that it runs.</source>
        <translation>请检查节点是否在运行，以及连接配置中写的运行位置。</translation>
    </message>
    <message>
        <source>Node %1 is not among this user&apos;s processes, and those of other users cannot be read.</source>
        <translation>节点 %1 不在此用户的进程中，而其他用户的进程无法读取。</translation>
    </message>
    <message>
        <source>Run brokerdrill as the broker&apos;s user, or add &quot;sudo: true&quot; to the profile.</source>
        <translation>请以 Broker 的用户运行 brokerdrill，或在连接配置中添加 &quot;sudo: true&quot;。</translation>
    </message>
    <message>
        <source>The container %1 advertises only %2, which no published port leads to.</source>
        <translation>容器 %1 只公布了 %2，没有已发布的端口通向这些地址。</translation>
    </message>
    <message>
        <source>Give each broker a listener that is advertised as localhost:PORT, and publish it on that same port.</source>
        <translation>请为每个 Broker 配置一个公布为 localhost:PORT 的监听器，并将其发布到同一端口。</translation>
    </message>
    <message>
        <source>The containers %1 and %2 both claim to be node %3.</source>
        <translation>容器 %1 和 %2 都自称是节点 %3。</translation>
    </message>
    <message>
        <source>End the one that should not be there.</source>
        <translation>请结束不该存在的那个。</translation>
    </message>
    <message>
        <source>None of these containers is a running broker: %1.</source>
        <translation>这些容器都不是运行中的 Broker：%1。</translation>
    </message>
    <message>
        <source>Its listener is %1. Add the certificates or the login to the profile, under &quot;client&quot;.</source>
        <translation>其监听器为 %1。请在连接配置的 &quot;client&quot; 下添加证书或登录信息。</translation>
    </message>
    <message>
        <source>Neither docker nor podman is on the PATH.</source>
        <translation>PATH 中既没有 docker 也没有 podman。</translation>
    </message>
    <message>
        <source>podman is not on the PATH.</source>
        <translation>PATH 中没有 podman。</translation>
    </message>
    <message>
        <source>Install it. For a cluster that needs no containers, run &quot;brokerdrill demo&quot;.</source>
        <translation>请安装它。如需不用容器的集群，请运行“brokerdrill demo”。</translation>
    </message>
    <message>
        <source>The container %1 is not running: its state is &quot;%2&quot;.</source>
        <translation>容器 %1 未在运行：其状态为“%2”。</translation>
    </message>
    <message>
        <source>Kafka is still starting in %1.</source>
        <translation>Kafka 仍在 %1 中启动。</translation>
    </message>
    <message>
        <source>Try again in a few seconds.</source>
        <translation>请过几秒再试。</translation>
    </message>
    <message>
        <source>%1 has no running container.</source>
        <translation>%1 中没有运行中的容器。</translation>
    </message>
    <message>
        <source>Apache Kafka runs in none of the containers of %1.</source>
        <translation>%1 的容器中都没有运行 Apache Kafka。</translation>
    </message>
    <message>
        <source>Start yours, as with &quot;%1 compose up -d&quot;, and check that this is the right context.</source>
        <translation>请启动您的容器（例如“%1 compose up -d”），并检查上下文是否正确。</translation>
    </message>
    <message>
        <source>No Kafka process runs on %1, where node %2 should be.</source>
        <translation>节点 %2 应在 %1 上，但那里没有 Kafka 进程在运行。</translation>
    </message>
    <message>
        <source>Node %2 does not run on %1, which has only %3.</source>
        <translation>节点 %2 未在 %1 上运行，那里只有：%3。</translation>
    </message>
    <message>
        <source>Node %1 listens on no port: it is starting or shutting down.</source>
        <translation>节点 %1 未监听任何端口：它正在启动或关闭。</translation>
    </message>
    <message>
        <source>Wait until it is up.</source>
        <translation>请等它启动完成。</translation>
    </message>
    <message>
        <source>A command on %1 failed with status %2: %3</source>
        <translation>%1 上的命令失败，状态码 %2：%3</translation>
    </message>
    <message>
        <source>Node %1 advertises port %2 but listens on %3, and its settings do not tell which is meant.</source>
        <translation>节点 %1 公布的端口是 %2，监听的却是 %3，从其配置无法判断对应哪一个。</translation>
    </message>
    <message>
        <source>Use the fault &quot;isolate&quot;, which covers them all.</source>
        <translation>请使用故障“isolate”，它涵盖所有端口。</translation>
    </message>
    <message>
        <source>On one machine, the clients of node %1 cannot be told from its peers: they have the same address, and use the same port.</source>
        <translation>在同一台机器上无法区分节点 %1 的客户端与其他节点：它们地址相同，端口也相同。</translation>
    </message>
    <message>
        <source>Give the brokers a listener of their own, with inter.broker.listener.name, or choose block-port.</source>
        <translation>请用 inter.broker.listener.name 为 Broker 之间配置专用监听器，或选择 block-port。</translation>
    </message>
    <message>
        <source>%1 cannot resolve the other nodes&apos; names, so peers cannot be told from clients.</source>
        <translation>%1 无法解析其他节点的名称，因此无法区分其他节点与客户端。</translation>
    </message>
    <message>
        <source>Check that host&apos;s name resolution.</source>
        <translation>请检查该主机的域名解析。</translation>
    </message>
    <message>
        <source>The template (&quot;%1&quot;) decides what is hit; the target here only says what to watch. Stopping an experiment undoes only the actions that roll back, and the right to stop it cannot be checked beforehand.</source>
        <translation>命中什么由模板（“%1”）决定；此处的目标只表示观察对象。停止实验只会撤销支持回滚的操作，且无法事先检查是否有权停止实验。</translation>
    </message>
    <message>
        <source>Run an AWS FIS experiment</source>
        <translation>运行 AWS FIS 实验</translation>
    </message>
    <message>
        <source>disrupted</source>
        <translation>已扰乱</translation>
    </message>
    <message>
        <source>Run an AWS FIS experiment on %1</source>
        <translation>对 %1 运行 AWS FIS 实验</translation>
    </message>
    <message>
        <source>Your &quot;aws&quot; program starts an experiment of the Fault Injection Service, and stops it.</source>
        <translation>由你的“aws”程序启动并停止一个 Fault Injection Service 实验。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>The security group %1 is not empty, so traffic would still pass.</source>
        <translation>安全组 %1 不为空，流量仍可通过。</translation>
    </message>
    <message>
        <source>Remove its rules. A new group starts with one that allows all outgoing traffic.</source>
        <translation>请删除其规则。新建的安全组自带一条放行所有出站流量的规则。</translation>
    </message>
    <message>
        <source>The fault and its undo need ec2:ModifyNetworkInterfaceAttribute.</source>
        <translation>注入和撤销此故障需要 ec2:ModifyNetworkInterfaceAttribute。</translation>
    </message>
    <message>
        <source>The profile names no EC2 instance for node %1.</source>
        <translation>连接配置未指定节点 %1 的 EC2 实例。</translation>
    </message>
    <message>
        <source>Add &quot;instance: i-...&quot; to that node.</source>
        <translation>请为该节点添加“instance: i-...”。</translation>
    </message>
    <message>
        <source>The swap cuts off the whole instance %1, and with it node %2.</source>
        <translation>替换安全组会切断整个实例 %1，节点 %2 也随之断开。</translation>
    </message>
    <message>
        <source>Name all of its nodes as targets, so that the prediction counts them.</source>
        <translation>请将该实例的所有节点都列为目标，以便预测时计入。</translation>
    </message>
    <message>
        <source>%1 already has the group %2, perhaps from an earlier fault.</source>
        <translation>%1 已绑定安全组 %2，可能是之前的故障留下的。</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill heal&quot; first.</source>
        <translation>请先执行“brokerdrill heal”。</translation>
    </message>
    <message>
        <source>AWS lists no network interface for %1.</source>
        <translation>AWS 未列出 %1 的任何网络接口。</translation>
    </message>
    <message>
        <source>Check the instance id, and the region that &quot;aws&quot; uses.</source>
        <translation>请检查实例 ID，以及“aws”使用的区域。</translation>
    </message>
    <message>
        <source>Connections that AWS is already tracking survive the swap, so the node may go on working. New SSH logins are cut too.</source>
        <translation>AWS 已在跟踪的连接不受替换影响，因此节点可能继续工作。新的 SSH 登录也会被切断。</translation>
    </message>
    <message>
        <source>Rules in other groups that refer to %1 will stop matching this instance.</source>
        <translation>其他安全组中引用 %1 的规则将不再匹配此实例。</translation>
    </message>
    <message>
        <source>Swap the AWS security group</source>
        <translation>替换 AWS 安全组</translation>
    </message>
    <message>
        <source>walled off</source>
        <translation>已封锁</translation>
    </message>
    <message>
        <source>Swap the security group of %1</source>
        <translation>替换 %1 的安全组</translation>
    </message>
    <message>
        <source>Your &quot;aws&quot; program swaps the instance&apos;s security groups for an empty one, and back.</source>
        <translation>由你的“aws”程序将实例的安全组换成空安全组，之后再换回。</translation>
    </message>
    <message>
        <source>Empty group</source>
        <translation>空安全组</translation>
    </message>
    <message>
        <source>Block the port (firewall)</source>
        <translation>封禁端口（防火墙）</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>已封禁</translation>
    </message>
    <message>
        <source>Block the port of %1</source>
        <translation>封锁 %1 的端口</translation>
    </message>
    <message>
        <source>Open the port of %1</source>
        <translation>开放 %1 的端口</translation>
    </message>
    <message>
        <source>The two textbook DROP rules on the broker&apos;s port. Heartbeats use another, so the cluster sees nothing wrong.</source>
        <translation>在 Broker 端口上加两条教科书式的 DROP 规则。心跳走另一个端口，因此集群察觉不到异常。</translation>
    </message>
    <message>
        <source>The commands run on this machine with your own rights, and not in the container.</source>
        <translation>这些命令以您自己的权限在本机运行，而不在容器中。</translation>
    </message>
    <message>
        <source>With no &quot;verify&quot; command the effect cannot be checked, so the run will be inconclusive.</source>
        <translation>没有“verify”命令就无法检查效果，运行结果将是无定论。</translation>
    </message>
    <message>
        <source>Your own commands</source>
        <translation>自定义命令</translation>
    </message>
    <message>
        <source>Run your commands on %1</source>
        <translation>在 %1 上运行你的命令</translation>
    </message>
    <message>
        <source>The node&apos;s host runs your commands as root. The undo is repeated until it exits with 0.</source>
        <translation>节点所在主机以 root 身份执行你的命令。撤销命令会反复执行，直到以 0 退出。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>注入</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>The container&apos;s address on &quot;%1&quot; is not fixed. If the engine will not give %2 back, it gets another, and keeps its aliases.</source>
        <translation>容器在“%1”上的地址不固定。如果容器引擎不归还 %2，容器会得到另一个地址，别名保持不变。</translation>
    </message>
    <message>
        <source>Node %1 is not in a container that Docker or Podman on %2 knows of.</source>
        <translation>节点 %1 不在 %2 上的 Docker 或 Podman 所知的容器中。</translation>
    </message>
    <message>
        <source>Use the fault &quot;isolate&quot;.</source>
        <translation>请使用故障“isolate”。</translation>
    </message>
    <message>
        <source>The container of node %1 has no network of its own to be taken off.</source>
        <translation>节点 %1 的容器没有可供断开的独立网络。</translation>
    </message>
    <message>
        <source>The container is not on a network &quot;%1&quot;.</source>
        <translation>容器不在网络“%1”中。</translation>
    </message>
    <message>
        <source>Disconnect the container</source>
        <translation>断开容器网络</translation>
    </message>
    <message>
        <source>disconnected</source>
        <translation>已断网</translation>
    </message>
    <message>
        <source>Disconnect the container of %1</source>
        <translation>断开 %1 的容器</translation>
    </message>
    <message>
        <source>Reconnect %1</source>
        <translation>重新连接 %1</translation>
    </message>
    <message>
        <source>Docker or Podman takes its container off one network, or all. The undo restores address and aliases.</source>
        <translation>由 Docker 或 Podman 将其容器从一个或全部网络断开。撤销时恢复地址和别名。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Cut off clients</source>
        <translation>切断客户端</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>已切断</translation>
    </message>
    <message>
        <source>Cut off %1 from clients</source>
        <translation>切断 %1 与客户端的连接</translation>
    </message>
    <message>
        <source>Clients cannot reach it, while the other nodes can. The cluster sees nothing wrong.</source>
        <translation>客户端无法访问它，其他节点却可以。集群察觉不到异常。</translation>
    </message>
    <message>
        <source>Use the fault &quot;isolate&quot;, which needs no addresses.</source>
        <translation>请使用故障“isolate”，它不需要地址。</translation>
    </message>
    <message>
        <source>The address of node %1 is not known on %2.</source>
        <translation>在 %2 上无法得知节点 %1 的地址。</translation>
    </message>
    <message>
        <source>There is no other node to cut it off from.</source>
        <translation>没有可与它切断的其他节点。</translation>
    </message>
    <message>
        <source>Name other nodes under &quot;from&quot;.</source>
        <translation>请在“from”下指定其他节点。</translation>
    </message>
    <message>
        <source>Node %1 shares the address %2 with a node that is to be cut off.</source>
        <translation>节点 %1 与某个要切断的节点共用地址 %2。</translation>
    </message>
    <message>
        <source>Node %1 reaches its peers at addresses that they do not advertise to us (%2), so the cut might miss.</source>
        <translation>节点 %1 访问其他节点所用的地址（%2）并未向我们公布，因此切断可能落空。</translation>
    </message>
    <message>
        <source>Leave out &quot;from&quot; to cut it off from all of them.</source>
        <translation>去掉“from”即可切断它与所有其他节点的联系。</translation>
    </message>
    <message>
        <source>Cut off from peers</source>
        <translation>切断节点间通信</translation>
    </message>
    <message>
        <source>Cut off %1 from peers</source>
        <translation>切断 %1 与其他节点的连接</translation>
    </message>
    <message>
        <source>It loses the chosen nodes, or all, while its clients stay. &quot;in&quot; cuts only the connections that they open, &quot;out&quot; only its own.</source>
        <translation>它与所选节点或全部节点失联，客户端不受阻断。“in”只切断对方发起的连接，“out”只切断它自己发起的连接。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Delaying packets needs netem, which the kernel of %1 does not offer. %2</source>
        <translation>延迟数据包需要 netem，但 %1 的内核不提供。%2</translation>
    </message>
    <message>
        <source>Install its sch_netem module (often in a package of extra kernel modules), or use &quot;throttle&quot; or &quot;loss&quot;.</source>
        <translation>请安装其 sch_netem 模块（通常在额外内核模块的软件包中），或改用“throttle”或“loss”。</translation>
    </message>
    <message>
        <source>Delay packets</source>
        <translation>延迟数据包</translation>
    </message>
    <message>
        <source>slowed</source>
        <translation>已延迟</translation>
    </message>
    <message>
        <source>Delay packets from %1</source>
        <translation>延迟 %1 发出的数据包</translation>
    </message>
    <message>
        <source>Each Kafka packet that it sends is held back for a time. The host&apos;s kernel needs netem.</source>
        <translation>它发出的每个 Kafka 数据包都会被滞留一段时间。主机内核需支持 netem。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Drop replies to clients</source>
        <translation>丢弃给客户端的响应</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>已静默</translation>
    </message>
    <message>
        <source>Drop replies from %1</source>
        <translation>丢弃 %1 的应答</translation>
    </message>
    <message>
        <source>Clients&apos; requests arrive and are carried out, but the answers are lost, so they are sent again.</source>
        <translation>客户端的请求能到达并被执行，但响应会丢失，因此请求会被重发。</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>marked broken</source>
        <translation>已标记故障</translation>
    </message>
    <message>
        <source>Break %1 by hand</source>
        <translation>手动破坏 %1</translation>
    </message>
    <message>
        <source>You break something yourself, and mark when it starts and ends. It needs no SSH.</source>
        <translation>由你自己制造故障，并标记起止时间。无需 SSH。</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>pull the cable</source>
        <translation>拔掉网线</translation>
    </message>
    <message>
        <source>Nothing is done or undone for you, and nothing can be verified: the run measures as usual, but cannot pass.</source>
        <translation>不会替你注入或撤销任何故障，也无法验证：运行照常测量，但不可能通过。</translation>
    </message>
    <message>
        <source>Isolate (firewall)</source>
        <translation>隔离（防火墙）</translation>
    </message>
    <message>
        <source>isolated</source>
        <translation>已隔离</translation>
    </message>
    <message>
        <source>Isolate %1</source>
        <translation>隔离 %1</translation>
    </message>
    <message>
        <source>All Kafka traffic is dropped, both ways. The process runs on, and nobody is told.</source>
        <translation>双向丢弃所有 Kafka 流量。进程继续运行，谁也不会收到通知。</translation>
    </message>
    <message>
        <source>Kill (kill -9)</source>
        <translation>强杀（kill -9）</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>已强杀</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>强杀 %1</translation>
    </message>
    <message>
        <source>Restart %1</source>
        <translation>重启 %1</translation>
    </message>
    <message>
        <source>The process dies without warning. The cluster notices when its heartbeats stay away.</source>
        <translation>进程毫无预兆地终止。集群要等收不到心跳才会察觉。</translation>
    </message>
    <message>
        <source>Lose packets</source>
        <translation>丢包</translation>
    </message>
    <message>
        <source>made lossy</source>
        <translation>已注入丢包</translation>
    </message>
    <message>
        <source>Lose packets of %1</source>
        <translation>让 %1 丢包</translation>
    </message>
    <message>
        <source>A share of its Kafka packets is dropped at random, each way.</source>
        <translation>双向按比例随机丢弃它的 Kafka 数据包。</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Node %1 is paused already.</source>
        <translation>节点 %1 已处于暂停状态。</translation>
    </message>
    <message>
        <source>Heal it first.</source>
        <translation>请先解除其故障。</translation>
    </message>
    <message>
        <source>Pause (SIGSTOP)</source>
        <translation>暂停（SIGSTOP）</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation>暂停 %1</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>恢复运行 %1</translation>
    </message>
    <message>
        <source>The process freezes, as in a long garbage collection. A short pause passes without an election.</source>
        <translation>进程冻结，如同长时间的垃圾回收。短暂的暂停不会引发选举。</translation>
    </message>
    <message>
        <source>Node %1 is paused, and cannot shut down.</source>
        <translation>节点 %1 已暂停，无法关闭。</translation>
    </message>
    <message>
        <source>Stop (SIGTERM)</source>
        <translation>停止（SIGTERM）</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>停止 %1</translation>
    </message>
    <message>
        <source>A clean shutdown. The broker hands its partitions over before it goes.</source>
        <translation>正常关闭。Broker 退出前会先移交分区。</translation>
    </message>
    <message>
        <source>Throttle bandwidth</source>
        <translation>限制带宽</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>已限速</translation>
    </message>
    <message>
        <source>Throttle %1</source>
        <translation>限制 %1 的带宽</translation>
    </message>
    <message>
        <source>Its outgoing Kafka traffic is held to a rate.</source>
        <translation>将它的 Kafka 出站流量限制在指定速率。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>%1, the host of node %2, could not be asked.</source>
        <translation>无法询问节点 %2 的主机 %1。</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; on node %2 may still be there. The host undoes it by itself once it has lost the console. To make sure, run there: %3</source>
        <translation>节点 %2 上的故障“%1”可能仍然存在。主机与控制台失联后会自行撤销它。为保险起见，请在该主机上运行：%3</translation>
    </message>
    <message>
        <source>This machine has left no fault there, but another may have.</source>
        <translation>本机没有在那里留下故障，但其他机器可能留下了。</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; on node %2</source>
        <translation>节点 %2 上的故障“%1”</translation>
    </message>
    <message>
        <source>%1 is left from an earlier run, and is not undone yet.</source>
        <translation>%1是之前的运行遗留的，尚未撤销。</translation>
    </message>
    <message>
        <source>%1 is still in effect. Its host undoes it once no console looks after it.</source>
        <translation>%1仍然生效。一旦没有控制台看管，其主机就会将它撤销。</translation>
    </message>
    <message>
        <source>%1 was left by an earlier run, and its host has undone it.</source>
        <translation>%1是之前的运行遗留的，其主机已将它撤销。</translation>
    </message>
    <message>
        <source>%1 is healed.</source>
        <translation>%1已解除。</translation>
    </message>
    <message>
        <source>%1 has no record of the fault on node %2 any more: it was healed from elsewhere, or the host has rebooted. Check that the broker runs.</source>
        <translation>%1 上已没有节点 %2 故障的记录：它已从别处解除，或主机已重启。请检查 Broker 是否在运行。</translation>
    </message>
    <message>
        <source>%1 could not be undone. %2 To try by hand, on %3: %4</source>
        <translation>%1无法撤销。%2 如需手动尝试，请在 %3 上执行：%4</translation>
    </message>
    <message>
        <source>The cluster may have hosts that were not asked, since it could not list them.</source>
        <translation>集群无法列出其主机，因此可能还有未询问的主机。</translation>
    </message>
    <message>
        <source>The controllers are not known, so their hosts were not asked.</source>
        <translation>控制器未知，因此未询问它们的主机。</translation>
    </message>
    <message>
        <source>List them under &quot;nodes&quot; in the profile, each with its &quot;controller&quot; address.</source>
        <translation>请在连接配置的“nodes”下列出它们，并给出各自的“controller”地址。</translation>
    </message>
    <message>
        <source>This fault needs the right to run a container with --cap-add NET_ADMIN and --volume /:/host:ro, and iptables or nft on the engine&apos;s host. kill, stop, pause and container-disconnect need neither.</source>
        <translation>此故障需要以 --cap-add NET_ADMIN 和 --volume /:/host:ro 运行容器的权限，且引擎主机上要有 iptables 或 nft。kill、stop、pause 和 container-disconnect 都不需要这些。</translation>
    </message>
    <message>
        <source>Another program on %1 listens on port %2 too, at another address, and would be hit as well.</source>
        <translation>%1 上有另一个程序也在其他地址上监听端口 %2，会被一并波及。</translation>
    </message>
    <message>
        <source>Choose pause, stop or kill.</source>
        <translation>请选择 pause、stop 或 kill。</translation>
    </message>
    <message>
        <source>The container %1 shares its network with its host or another container, which would be hit as well.</source>
        <translation>容器 %1 与其主机或另一个容器共用网络，后者也会受到影响。</translation>
    </message>
    <message>
        <source>the host of %1</source>
        <translation>%1 的主机</translation>
    </message>
    <message>
        <source>Another broker on %1 runs as the same user as node %2, so a firewall cannot tell their connections apart and would cut off both.</source>
        <translation>%1 上有另一个 Broker 与节点 %2 以同一用户运行，防火墙无法区分两者的连接，会把两者都切断。</translation>
    </message>
    <message>
        <source>Run each broker as its own user or systemd unit, or choose pause, kill or block-port.</source>
        <translation>请让每个 Broker 使用各自的用户或 systemd 单元，或选择 pause、kill 或 block-port。</translation>
    </message>
    <message>
        <source>Another program on %1 runs as the same user. Its connections to Kafka&apos;s ports will be hit too.</source>
        <translation>%1 上有另一个程序以同一用户运行。它到 Kafka 端口的连接也会受影响。</translation>
    </message>
    <message>
        <source>Peers are told from clients by their address, so clients on %1 itself will be spared too.</source>
        <translation>其他节点与客户端是按地址区分的，因此 %1 本机上的客户端也不会受影响。</translation>
    </message>
    <message>
        <source>Neither iptables (with ip6tables) nor nft can be used on %1.</source>
        <translation>%1 上既不能使用 iptables（及 ip6tables），也不能使用 nft。</translation>
    </message>
    <message>
        <source>That needs root: add &quot;sudo: true&quot; to the profile. kill, stop and pause work without.</source>
        <translation>这需要 root：请在连接配置中添加 &quot;sudo: true&quot;。kill、stop 和 pause 无需 root。</translation>
    </message>
    <message>
        <source>Install one of them there, and log in as root or with sudo.</source>
        <translation>请在该主机上安装其中之一，并以 root 登录或使用 sudo。</translation>
    </message>
    <message>
        <source>Give the node a &quot;start&quot; command in the profile.</source>
        <translation>请在连接配置中为该节点指定“start”命令。</translation>
    </message>
    <message>
        <source>The container of node %1 is removed when it exits, so it could not be started again.</source>
        <translation>节点 %1 的容器退出后会被删除，因此将无法再次启动。</translation>
    </message>
    <message>
        <source>Node %1 is not its container&apos;s main process, so starting the container might not bring it back.</source>
        <translation>节点 %1 不是其容器的主进程，因此启动容器未必能让它恢复。</translation>
    </message>
    <message>
        <source>The profile&apos;s &quot;stop&quot; command may keep the supervisor of node %1 from restarting it.</source>
        <translation>连接配置的“stop”命令可能使节点 %1 的守护程序不再重启它。</translation>
    </message>
    <message>
        <source>The unit %1 is transient, so it could not be started again.</source>
        <translation>单元 %1 是临时单元，因此无法再次启动。</translation>
    </message>
    <message>
        <source>Node %1 runs under supervisord, which supervisorctl cannot reach on %2.</source>
        <translation>节点 %1 由 supervisord 管理，但 %2 上的 supervisorctl 无法连接到它。</translation>
    </message>
    <message>
        <source>it runs in namespaces of its own</source>
        <translation>它运行在独立的命名空间中</translation>
    </message>
    <message>
        <source>the Java that it runs on is no longer installed</source>
        <translation>它所用的 Java 已被卸载</translation>
    </message>
    <message>
        <source>its settings file is no longer there</source>
        <translation>它的配置文件已不存在</translation>
    </message>
    <message>
        <source>Node %1 could not be started again as it is: %2.</source>
        <translation>节点 %1 将无法按原样重新启动：%2。</translation>
    </message>
    <message>
        <source>Run it without --rm, or choose pause.</source>
        <translation>请不带 --rm 运行它，或选择 pause。</translation>
    </message>
    <message>
        <source>Start Kafka with &quot;exec&quot; in the container&apos;s command, or choose pause.</source>
        <translation>请在容器命令中用 &quot;exec&quot; 启动 Kafka，或选择 pause。</translation>
    </message>
    <message>
        <source>A shell stands between node %1 and its container, and may outlive it or keep signals from it.</source>
        <translation>节点 %1 与其容器之间隔着一个 shell，它可能在节点结束后继续运行，或不转发信号。</translation>
    </message>
    <message>
        <source>Start Kafka with &quot;exec&quot; in the container&apos;s command, or choose kill.</source>
        <translation>请在容器命令中用 &quot;exec&quot; 启动 Kafka，或选择 kill。</translation>
    </message>
    <message>
        <source>The files of %1 have changed since systemd read them, and holding it down would load those changes.</source>
        <translation>%1 的文件在 systemd 读取之后已被修改，阻止其重启会加载这些修改。</translation>
    </message>
    <message>
        <source>Run &quot;systemctl daemon-reload&quot; there first, or choose &quot;restart: supervisor&quot;.</source>
        <translation>请先在该主机上运行“systemctl daemon-reload”，或选择 &quot;restart: supervisor&quot;。</translation>
    </message>
    <message>
        <source>supervisord kills a broker that has not shut down within its &quot;stopwaitsecs&quot;.</source>
        <translation>Broker 若未在 &quot;stopwaitsecs&quot; 内关闭，supervisord 会将其强制终止。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>when the fault ends</source>
        <translation>故障结束时</translation>
    </message>
    <message>
        <source>by its supervisor</source>
        <translation>由其进程管理器</translation>
    </message>
    <message>
        <source>The login %1 may not signal the broker&apos;s process.</source>
        <translation>登录账号 %1 无权向 Broker 进程发送信号。</translation>
    </message>
    <message>
        <source>Log in as root, or let the user run sh through sudo.</source>
        <translation>请以 root 登录，或允许该用户通过 sudo 运行 sh。</translation>
    </message>
    <message>
        <source>Node %1 has a supervisor, which may restart it at once. The fault then ends early, and the run is inconclusive.</source>
        <translation>节点 %1 有守护程序，可能会立即重启它。届时故障将提前结束，运行结果为无定论。</translation>
    </message>
    <message>
        <source>The profile names no container for node %1.</source>
        <translation>连接配置没有指定节点 %1 的容器。</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill discover --%1&quot; again while that node is up.</source>
        <translation>请在该节点运行时重新运行“brokerdrill discover --%1”。</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>A broker on this machine talks over loopback, where shaping its traffic would slow every other program&apos;s too.</source>
        <translation>本机上的 Broker 通过回环接口通信，在那里限制其流量也会拖慢所有其他程序。</translation>
    </message>
    <message>
        <source>There is no network device on %1 that this login may shape.</source>
        <translation>%1 上没有此登录账号有权做流量整形的网络设备。</translation>
    </message>
    <message>
        <source>Other programs on %1 may talk to Kafka too, so only the node&apos;s answers are shaped: not its own requests, and nothing that stays on that host.</source>
        <translation>%1 上的其他程序也可能与 Kafka 通信，因此只对该节点的响应做整形：不包括它自己的请求，也不包括主机内部的流量。</translation>
    </message>
    <message>
        <source>%1 on %2 already has a qdisc (%3), which this fault would have to replace.</source>
        <translation>%2 上的 %1 已有 qdisc（%3），此故障将不得不替换它。</translation>
    </message>
    <message>
        <source>Heal the fault that put it there, or use the fault &quot;loss&quot;.</source>
        <translation>请解除设置它的那个故障，或使用故障“loss”。</translation>
    </message>
    <message>
        <source>%1 gave no report on the fault.</source>
        <translation>%1 未报告该故障的情况。</translation>
    </message>
    <message>
        <source>%1 already exists, and a run never replaces a file.</source>
        <translation>%1 已存在，运行不会覆盖文件。</translation>
    </message>
    <message>
        <source>%1 is not a run file.</source>
        <translation>%1 不是运行文件。</translation>
    </message>
    <message>
        <source>Choose a .drill file that a run has written.</source>
        <translation>请选择由运行生成的 .drill 文件。</translation>
    </message>
    <message>
        <source>%1 has format version %2, which is newer than this program reads (%3).</source>
        <translation>%1 的格式版本为 %2，高于本程序支持的版本（%3）。</translation>
    </message>
    <message>
        <source>Upgrade brokerdrill. The file was left as it is.</source>
        <translation>请升级 brokerdrill。文件未被改动。</translation>
    </message>
    <message>
        <source>event %1</source>
        <translation>事件 %1</translation>
    </message>
    <message>
        <source>the list of chunks</source>
        <translation>数据块列表</translation>
    </message>
    <message>
        <source>chunk %1</source>
        <translation>数据块 %1</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>无法读取%1</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 times its size</source>
        <translation>解压后超过其大小的 %1 倍</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a run file (%2).</source>
        <translation>%1 已损坏，或不是运行文件（%2）。</translation>
    </message>
    <message>
        <source>It was left as it is. Use another copy of it.</source>
        <translation>文件未被改动。请使用它的其他备份。</translation>
    </message>
    <message>
        <source>Cannot write the run file %1 (%2).</source>
        <translation>无法写入运行文件 %1（%2）。</translation>
    </message>
    <message>
        <source>Check the free space.</source>
        <translation>请检查剩余空间。</translation>
    </message>
    <message>
        <source>%1 on the cluster</source>
        <translation>集群上的 %1</translation>
    </message>
    <message>
        <source>Kafka did not %1: %2.</source>
        <translation>Kafka 未能%1：%2。</translation>
    </message>
    <message>
        <source>The group %1 is active, and its members would overwrite the new offsets.</source>
        <translation>消费组 %1 处于活动状态，其成员会覆盖新的偏移量。</translation>
    </message>
    <message>
        <source>Stop them all, and preview the reset again.</source>
        <translation>请停止所有成员，再重新预览重置。</translation>
    </message>
    <message>
        <source>create the topic %1</source>
        <translation>创建主题 %1</translation>
    </message>
    <message>
        <source>delete the topic %1</source>
        <translation>删除主题 %1</translation>
    </message>
    <message>
        <source>delete the groups %1</source>
        <translation>删除消费组 %1</translation>
    </message>
    <message>
        <source>Delete on those groups</source>
        <translation>这些消费组上的 Delete</translation>
    </message>
    <message>
        <source>describe the topic %1</source>
        <translation>返回主题 %1 的详情</translation>
    </message>
    <message>
        <source>probe the topic %1</source>
        <translation>探测主题 %1</translation>
    </message>
    <message>
        <source>set the offsets of the group %1</source>
        <translation>设置消费组 %1 的偏移量</translation>
    </message>
    <message>
        <source>Read on the group %1</source>
        <translation>消费组 %1 上的 Read</translation>
    </message>
    <message>
        <source>change the topic %1</source>
        <translation>修改主题 %1</translation>
    </message>
    <message>
        <source>elect the preferred leaders</source>
        <translation>选举首选 Leader</translation>
    </message>
    <message>
        <source>only librdkafka can log in by %1, and it has no such request</source>
        <translation>只有 librdkafka 能通过 %1 登录，而它不支持这种请求</translation>
    </message>
    <message>
        <source>list its reassignments</source>
        <translation>列出其重分配任务</translation>
    </message>
    <message>
        <source>reassign the topic %1</source>
        <translation>重分配主题 %1</translation>
    </message>
    <message>
        <source>set the password of %1</source>
        <translation>设置 %1 的密码</translation>
    </message>
    <message>
        <source>Check the cluster&apos;s health, the settings, and this client&apos;s rights.</source>
        <translation>请检查集群健康状况、配置，以及此客户端的权限。</translation>
    </message>
    <message>
        <source>The cluster has no group &quot;%1&quot; to watch.</source>
        <translation>集群中没有可供观察的消费组“%1”。</translation>
    </message>
    <message>
        <source>A consumer of the race was not ready in time.</source>
        <translation>参与竞速的某个消费者未按时就绪。</translation>
    </message>
    <message>
        <source>the ledger must know this setting.</source>
        <translation>对账必须知道此配置项。</translation>
    </message>
    <message>
        <source>Set it with the producer&apos;s own key, &quot;acks&quot; or &quot;idempotent&quot;.</source>
        <translation>请用生产者自己的键“acks”或“idempotent”来设置。</translation>
    </message>
    <message>
        <source>a drill cannot change this setting.</source>
        <translation>演练不能修改此配置项。</translation>
    </message>
    <message>
        <source>the way into the cluster is the profile&apos;s to say.</source>
        <translation>如何接入集群由配置文件决定。</translation>
    </message>
    <message>
        <source>describe the group %1</source>
        <translation>返回消费组 %1 的详情</translation>
    </message>
    <message>
        <source>Describe on the group %1</source>
        <translation>消费组 %1 上的 Describe</translation>
    </message>
    <message>
        <source>list its groups</source>
        <translation>列出其消费组</translation>
    </message>
    <message>
        <source>tell the offsets of %1</source>
        <translation>返回 %1 的偏移量</translation>
    </message>
    <message>
        <source>librdkafka rejects the client&apos;s settings: %1.</source>
        <translation>librdkafka 拒绝了客户端配置：%1。</translation>
    </message>
    <message>
        <source>Correct them in the drill&apos;s &quot;config&quot;, or the profile&apos;s &quot;client&quot;.</source>
        <translation>请在演练的“config”或连接配置的“client”中更正。</translation>
    </message>
    <message>
        <source>Check the profile&apos;s security settings.</source>
        <translation>请检查连接配置中的安全设置。</translation>
    </message>
    <message>
        <source>The offsets of partition %1 could not be read: %2.</source>
        <translation>无法读取分区 %1 的偏移量：%2。</translation>
    </message>
    <message>
        <source>The end of the log did not come to rest.</source>
        <translation>日志末端一直未稳定下来。</translation>
    </message>
    <message>
        <source>The high watermark of partition %1 stands still, below records that were written.</source>
        <translation>分区 %1 的高水位停滞不前，低于已写入的记录。</translation>
    </message>
    <message>
        <source>Partition %1 was not read to its end.</source>
        <translation>分区 %1 未读到末尾。</translation>
    </message>
    <message>
        <source>The output %1 cannot be read: %2.</source>
        <translation>无法读取输出 %1：%2。</translation>
    </message>
    <message>
        <source>Retention had removed records of this run from %1.</source>
        <translation>保留策略已从 %1 中删除了本次运行的记录。</translation>
    </message>
    <message>
        <source>It must print one line for each result, and exit with 0, also while there is none yet.</source>
        <translation>它必须为每个结果输出一行并以 0 退出，即使还没有结果。</translation>
    </message>
    <message>
        <source>The sink %1 %2.</source>
        <translation>输出命令 %1 %2。</translation>
    </message>
    <message>
        <source>Broker %1 cannot be used at the address that it advertises, %2: %3.</source>
        <translation>无法通过 Broker %1 公布的地址 %2 使用它：%3。</translation>
    </message>
    <message>
        <source>The controller, the quorum and the list of groups are unknown: only librdkafka can log in by %1 in this way, and it cannot ask for them.</source>
        <translation>控制器、仲裁和组列表未知：只有 librdkafka 能以这种方式通过 %1 登录，而它无法查询这些信息。</translation>
    </message>
    <message>
        <source>To see them, get the token with a client id and its secret.</source>
        <translation>如需查看，请使用客户端 ID 和密钥获取令牌。</translation>
    </message>
    <message>
        <source>name its controller</source>
        <translation>告知其控制器</translation>
    </message>
    <message>
        <source>show every topic, nor the groups&apos; coordinators</source>
        <translation>显示全部主题，也未显示各消费组的协调器</translation>
    </message>
    <message>
        <source>broker %1 at %2</source>
        <translation>Broker %1（%2）</translation>
    </message>
    <message>
        <source>The cluster &quot;%1&quot; answers, but its brokers cannot be reached at the addresses that they advertise: %2.</source>
        <translation>集群“%1”有响应，但无法通过 Broker 公布的地址访问它们：%2。</translation>
    </message>
    <message>
        <source>Check advertised.listeners, and that this machine can reach them.</source>
        <translation>请检查 advertised.listeners，并确认本机能访问这些地址。</translation>
    </message>
    <message>
        <source>Check the bootstrap addresses in the profile, and that the brokers are running.</source>
        <translation>请检查连接配置中的 bootstrap 地址，并确认 Broker 正在运行。</translation>
    </message>
    <message>
        <source>Cannot reach the cluster &quot;%1&quot;: %2.</source>
        <translation>无法访问集群“%1”：%2。</translation>
    </message>
    <message>
        <source>The offsets of partition %1 of %2 could not be read.</source>
        <translation>无法读取 %2 的分区 %1 的偏移量。</translation>
    </message>
    <message>
        <source>Try again when it has a leader.</source>
        <translation>请等它有 Leader 后重试。</translation>
    </message>
    <message>
        <source>The group %1 has no offsets in %2.</source>
        <translation>消费组 %1 在 %2 中没有偏移量。</translation>
    </message>
    <message>
        <source>Only what it has committed can be reset.</source>
        <translation>只能重置它已提交的偏移量。</translation>
    </message>
    <message>
        <source>The group %1 has no offset in partition %2.</source>
        <translation>消费组 %1 在分区 %2 中没有偏移量。</translation>
    </message>
    <message>
        <source>The group %1 is not a drill&apos;s own, so brokerdrill does not reset it.</source>
        <translation>消费组 %1 不属于演练，因此 brokerdrill 不会重置它。</translation>
    </message>
    <message>
        <source>The group&apos;s owner can, with Kafka&apos;s command.</source>
        <translation>消费组的所有者可以用 Kafka 的命令来重置。</translation>
    </message>
    <message>
        <source>The offsets of the group %1 have moved since the preview.</source>
        <translation>消费组 %1 的偏移量在预览之后发生了变化。</translation>
    </message>
    <message>
        <source>Preview the reset again.</source>
        <translation>请重新预览重置。</translation>
    </message>
    <message>
        <source>The group %1 took the new offsets, but they could not be read back.</source>
        <translation>消费组 %1 已接受新的偏移量，但未能回读核实。</translation>
    </message>
    <message>
        <source>A member may have joined since. Look at its offsets.</source>
        <translation>此后可能有成员加入。请查看其偏移量。</translation>
    </message>
    <message>
        <source>The record was rejected: %1.</source>
        <translation>记录被拒绝：%1。</translation>
    </message>
    <message>
        <source>No acknowledgement came (%1). The record may be stored, or not.</source>
        <translation>未收到确认（%1）。记录可能已存储，也可能没有。</translation>
    </message>
    <message>
        <source>No active controller could be found, so the quorum was not judged.</source>
        <translation>未找到活动控制器，因此未评估仲裁。</translation>
    </message>
    <message>
        <source>Check that a majority of the controllers is up.</source>
        <translation>请确认过半数的控制器在线。</translation>
    </message>
    <message numerus="yes">
        <source>describe the settings of %n topic(s)</source>
        <translation>
            <numerusform>返回 %n 个主题的配置</numerusform>
        </translation>
    </message>
    <message>
        <source>DescribeConfigs on %1</source>
        <translation>%1 上的 DescribeConfigs</translation>
    </message>
    <message>
        <source>A repair is applied only on the lab.</source>
        <translation>修复只会在实验集群上直接执行。</translation>
    </message>
    <message>
        <source>Save the plan, and run it with kafka-reassign-partitions and a throttle.</source>
        <translation>请保存方案，再用 kafka-reassign-partitions 限流执行。</translation>
    </message>
    <message>
        <source>The new replicas of %1 are not in sync yet. Kafka goes on copying.</source>
        <translation>%1 的新副本尚未同步。Kafka 会继续复制。</translation>
    </message>
    <message>
        <source>this user lacks an ACL on the cluster</source>
        <translation>此用户缺少集群上的某项 ACL 权限</translation>
    </message>
    <message>
        <source>error %1, %2</source>
        <translation>错误 %1，%2</translation>
    </message>
    <message>
        <source>its reply is not Kafka&apos;s protocol</source>
        <translation>其响应不是 Kafka 协议</translation>
    </message>
    <message>
        <source>it does not keep to SCRAM, or does not know the password itself</source>
        <translation>它不遵守 SCRAM 协议，或它自己并不知道密码</translation>
    </message>
    <message>
        <source>Check that this address is the broker that you mean.</source>
        <translation>请确认此地址确实是你要连接的 Broker。</translation>
    </message>
    <message>
        <source>we have no valid token or ticket to log in with</source>
        <translation>没有可用于登录的有效令牌或票据</translation>
    </message>
    <message>
        <source>it wants a SASL login, by %1</source>
        <translation>它要求通过 %1 进行 SASL 登录</translation>
    </message>
    <message>
        <source>Set security.protocol to %1, and give a mechanism, user and password.</source>
        <translation>请将 security.protocol 设为 %1，并提供机制、用户名和密码。</translation>
    </message>
    <message>
        <source>it does not offer SASL %1, only %2</source>
        <translation>它不支持 SASL %1，只支持 %2</translation>
    </message>
    <message>
        <source>Set sasl.mechanism to one of those.</source>
        <translation>请将 sasl.mechanism 设为其中之一。</translation>
    </message>
    <message>
        <source>it takes no SASL login</source>
        <translation>它不接受 SASL 登录</translation>
    </message>
    <message>
        <source>Use the port of a SASL listener, or set security.protocol to %1.</source>
        <translation>请使用 SASL 监听器的端口，或将 security.protocol 设为 %1。</translation>
    </message>
    <message>
        <source>it refused our token</source>
        <translation>它拒绝了我们的令牌</translation>
    </message>
    <message>
        <source>it refused our Kerberos ticket</source>
        <translation>它拒绝了我们的 Kerberos 票据</translation>
    </message>
    <message>
        <source>Check the region, and that your IAM policy allows kafka-cluster:Connect.</source>
        <translation>请检查区域，以及 IAM 策略是否允许 kafka-cluster:Connect。</translation>
    </message>
    <message>
        <source>Check that the token&apos;s scope, audience and issuer are those that the brokers expect.</source>
        <translation>请检查令牌的 scope、audience 和 issuer 是否符合 Broker 的要求。</translation>
    </message>
    <message>
        <source>Check the realm, and that the clocks agree. The broker&apos;s log has the reason.</source>
        <translation>请检查 realm 以及时钟是否一致。原因见 Broker 的日志。</translation>
    </message>
    <message>
        <source>it refused the user %1 or its password</source>
        <translation>它拒绝了用户 %1 或其密码</translation>
    </message>
    <message>
        <source>Check the user name and the password, and that the user has credentials for %1.</source>
        <translation>请检查用户名和密码，并确认该用户有 %1 的凭据。</translation>
    </message>
    <message>
        <source>it speaks TLS, and was spoken to in plaintext</source>
        <translation>它使用 TLS，而连接用的是明文</translation>
    </message>
    <message>
        <source>Set security.protocol to %1, or use the port of a plaintext listener.</source>
        <translation>请将 security.protocol 设为 %1，或使用明文监听器的端口。</translation>
    </message>
    <message>
        <source>its reply is not Kafka&apos;s protocol, or is larger than %1 MiB</source>
        <translation>其响应不是 Kafka 协议，或超过了 %1 MiB</translation>
    </message>
    <message>
        <source>Install it, for example with &quot;sudo apt install maven&quot;.</source>
        <translation>请安装，例如执行“sudo apt install maven”。</translation>
    </message>
    <message>
        <source>Check the network and try again.</source>
        <translation>请检查网络后重试。</translation>
    </message>
    <message>
        <source>Maven is needed to download %1, and is not installed.</source>
        <translation>下载 %1 需要 Maven，但尚未安装。</translation>
    </message>
    <message>
        <source>Downloading %1 with Maven (about %2 MB, once)</source>
        <translation>正在用 Maven 下载 %1（约 %2 MB，仅一次）</translation>
    </message>
    <message>
        <source>The download of %1 was stopped.</source>
        <translation>%1 的下载已停止。</translation>
    </message>
    <message numerus="yes">
        <source>Downloading %1: %n file(s) so far</source>
        <translation>
            <numerusform>正在下载 %1：已下载 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Maven could not download %1: %2.</source>
        <translation>Maven 无法下载 %1：%2。</translation>
    </message>
    <message>
        <source>Check the version, and that Maven can reach its repository.</source>
        <translation>请检查版本，并确认 Maven 能访问其仓库。</translation>
    </message>
    <message>
        <source>There are no jars in %1.</source>
        <translation>%1 中没有 jar 文件。</translation>
    </message>
    <message>
        <source>Delete that folder and try again.</source>
        <translation>请删除该文件夹后重试。</translation>
    </message>
    <message>
        <source>The lab needs Java 17 or newer, and found none under JAVA_HOME or on the PATH.</source>
        <translation>实验集群需要 Java 17 或更高版本，但在 JAVA_HOME 和 PATH 中均未找到。</translation>
    </message>
    <message>
        <source>Install one, for example with &quot;sudo apt install default-jre-headless&quot;.</source>
        <translation>请安装，例如执行“sudo apt install default-jre-headless”。</translation>
    </message>
    <message>
        <source>Another brokerdrill is starting or stopping the lab.</source>
        <translation>另一个 brokerdrill 正在启动或停止实验集群。</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>请等它完成后重试。</translation>
    </message>
    <message>
        <source>The lab needs the program %1, which is not installed.</source>
        <translation>实验集群需要程序 %1，但尚未安装。</translation>
    </message>
    <message>
        <source>Install it, for example with &quot;sudo apt install %1&quot;.</source>
        <translation>请安装，例如执行“sudo apt install %1”。</translation>
    </message>
    <message>
        <source>This system does not let this user create namespaces (%1).</source>
        <translation>此系统不允许该用户创建命名空间（%1）。</translation>
    </message>
    <message>
        <source>Ubuntu 24.04 and containers bar that by default. Run the same command with sudo.</source>
        <translation>Ubuntu 24.04 和容器默认禁止此操作。请用 sudo 执行同一命令。</translation>
    </message>
    <message>
        <source>The lab&apos;s hosts could not be set up: %1</source>
        <translation>无法搭建实验集群的主机：%1</translation>
    </message>
    <message>
        <source>The kernel needs bridge and veth support; if this user lacks rights, try sudo.</source>
        <translation>内核需支持 bridge 和 veth；如果此用户权限不足，请尝试 sudo。</translation>
    </message>
    <message>
        <source>Kafka on node %1 exited while starting: %2.</source>
        <translation>节点 %1 上的 Kafka 在启动时退出：%2。</translation>
    </message>
    <message>
        <source>Check the values given with --set. The logs are in %1.</source>
        <translation>请检查 --set 指定的值。日志位于 %1。</translation>
    </message>
    <message>
        <source>The lab did not come up within 3 minutes.</source>
        <translation>实验集群未在 3 分钟内启动。</translation>
    </message>
    <message>
        <source>The logs are in %1.</source>
        <translation>日志位于 %1。</translation>
    </message>
    <message>
        <source>Starting Kafka %1: %2 of %3 nodes are answering</source>
        <translation>正在启动 Kafka %1：%3 个节点中已有 %2 个响应</translation>
    </message>
    <message>
        <source>The start of the lab was cancelled.</source>
        <translation>实验集群的启动已取消。</translation>
    </message>
    <message>
        <source>The lab cannot be published on %1: %2.</source>
        <translation>无法在 %1 上发布实验集群：%2。</translation>
    </message>
    <message>
        <source>End the program that has that port, which may be another Kafka, or choose three other ports with --publish-port 19092.</source>
        <translation>请结束占用该端口的程序（可能是另一个 Kafka），或用 --publish-port 19092 另选三个端口。</translation>
    </message>
    <message>
        <source>The lab cannot be stopped from inside.</source>
        <translation>无法从实验集群内部停止它。</translation>
    </message>
    <message>
        <source>Run this outside &quot;lab exec&quot;.</source>
        <translation>请在“lab exec”之外执行。</translation>
    </message>
    <message>
        <source>The lab&apos;s process %1 did not end.</source>
        <translation>实验集群的进程 %1 未结束。</translation>
    </message>
    <message>
        <source>If it was started with sudo, stop it with sudo.</source>
        <translation>如果它是用 sudo 启动的，请用 sudo 停止。</translation>
    </message>
    <message>
        <source>Cannot delete %1.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>请检查其权限。</translation>
    </message>
    <message>
        <source>Start it with &quot;brokerdrill lab up&quot;.</source>
        <translation>请用“brokerdrill lab up”启动。</translation>
    </message>
    <message>
        <source>the lab is not running</source>
        <translation>实验集群未运行</translation>
    </message>
    <message>
        <source>This command is the lab&apos;s own first process.</source>
        <translation>此命令是实验集群内部的首个进程。</translation>
    </message>
    <message>
        <source>Use &quot;brokerdrill lab up&quot;.</source>
        <translation>请使用“brokerdrill lab up”。</translation>
    </message>
    <message>
        <source>Cannot open the lab&apos;s socket: %1.</source>
        <translation>无法打开实验集群的套接字：%1。</translation>
    </message>
    <message>
        <source>Cannot start %1.</source>
        <translation>无法启动 %1。</translation>
    </message>
    <message>
        <source>Cannot enter the lab: %1.</source>
        <translation>无法进入实验集群：%1。</translation>
    </message>
    <message>
        <source>Run this as the user who started it.</source>
        <translation>请以启动它的用户身份执行。</translation>
    </message>
    <message>
        <source>The lab has no node %1.</source>
        <translation>实验集群没有节点 %1。</translation>
    </message>
    <message>
        <source>&quot;brokerdrill lab status&quot; lists them.</source>
        <translation>“brokerdrill lab status”可列出节点。</translation>
    </message>
    <message>
        <source>ssh-keygen failed: %1</source>
        <translation>ssh-keygen 失败：%1</translation>
    </message>
    <message>
        <source>The lab&apos;s certificates could not be made: %1</source>
        <translation>无法生成实验集群的证书：%1</translation>
    </message>
    <message>
        <source>Install OpenSSL 3, for example with &quot;sudo apt install openssl&quot;.</source>
        <translation>请安装 OpenSSL 3，例如执行“sudo apt install openssl”。</translation>
    </message>
    <message>
        <source>The topology &quot;%1&quot; is not known.</source>
        <translation>无法识别拓扑“%1”。</translation>
    </message>
    <message>
        <source>The lab runs from 1 to 5 controllers.</source>
        <translation>实验集群可运行 1 到 5 个控制器。</translation>
    </message>
    <message>
        <source>Give --controllers a number in that range.</source>
        <translation>请为 --controllers 指定此范围内的数字。</translation>
    </message>
    <message>
        <source>--controllers counts dedicated controllers.</source>
        <translation>--controllers 指的是独立控制器的数量。</translation>
    </message>
    <message>
        <source>Leave it out, or use --topology dedicated.</source>
        <translation>请去掉它，或使用 --topology dedicated。</translation>
    </message>
    <message>
        <source>A broker of the lab has up to 4 log folders.</source>
        <translation>实验集群的 Broker 最多有 4 个日志目录。</translation>
    </message>
    <message>
        <source>Give --log-dirs a number in that range.</source>
        <translation>请为 --log-dirs 指定该范围内的数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Kafka version.</source>
        <translation>“%1”不是 Kafka 版本号。</translation>
    </message>
    <message>
        <source>Write all three parts, such as 4.4.0.</source>
        <translation>请写全三段，例如 4.4.0。</translation>
    </message>
    <message>
        <source>Kafka 4 no longer runs with ZooKeeper.</source>
        <translation>Kafka 4 不再支持 ZooKeeper。</translation>
    </message>
    <message>
        <source>Use --kafka %1.</source>
        <translation>请使用 --kafka %1。</translation>
    </message>
    <message>
        <source>A dynamic quorum needs KRaft, and Kafka 3.9 or newer.</source>
        <translation>动态仲裁需要 KRaft 以及 Kafka 3.9 或更高版本。</translation>
    </message>
    <message>
        <source>Use --quorum static, or another topology or version.</source>
        <translation>请使用 --quorum static，或改用其他拓扑或版本。</translation>
    </message>
    <message>
        <source>The lab is published on three ports in a row, from 1024 up.</source>
        <translation>实验集群发布在三个连续端口上，端口号不小于 1024。</translation>
    </message>
    <message>
        <source>Give --publish-port the first, such as 19092.</source>
        <translation>请用 --publish-port 给出第一个端口，例如 19092。</translation>
    </message>
    <message>
        <source>A lab with Kerberos cannot be published: its brokers&apos; principals have their addresses in them.</source>
        <translation>使用 Kerberos 的实验集群无法发布：其 Broker 的主体中含有各自的地址。</translation>
    </message>
    <message>
        <source>Run your program through &quot;brokerdrill lab exec&quot;.</source>
        <translation>请通过“brokerdrill lab exec”运行你的程序。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a Kafka setting.</source>
        <translation>“%1”不是 Kafka 配置项的名称。</translation>
    </message>
    <message>
        <source>The lab sets %1 itself, for each node.</source>
        <translation>实验集群会自行为每个节点设置 %1。</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>请去掉它。</translation>
    </message>
    <message>
        <source>Connect by a name that is in the certificate, or add this one to it. Setting ssl.endpoint.identification.algorithm to none turns the check off.</source>
        <translation>请用证书中包含的名称连接，或将此名称加入证书。将 ssl.endpoint.identification.algorithm 设为 none 可关闭此校验。</translation>
    </message>
    <message>
        <source>Renew the certificate, or correct this machine&apos;s clock.</source>
        <translation>请更新证书，或校正本机时钟。</translation>
    </message>
    <message>
        <source>its certificate is not made out to the host name %1, but to %2</source>
        <translation>其证书不是颁发给主机名 %1 的，而是颁发给 %2</translation>
    </message>
    <message>
        <source>its certificate is not signed by a trusted CA: %1</source>
        <translation>其证书不是由受信任的 CA 签发的：%1</translation>
    </message>
    <message>
        <source>Name the cluster&apos;s CA certificate or trust store in ssl.ca.location.</source>
        <translation>请在 ssl.ca.location 中指定集群的 CA 证书或信任库。</translation>
    </message>
    <message>
        <source>it wants a client certificate that it trusts: %1</source>
        <translation>它要求提供它所信任的客户端证书：%1</translation>
    </message>
    <message>
        <source>Name yours in ssl.keystore.location, or in ssl.certificate.location and ssl.key.location.</source>
        <translation>请在 ssl.keystore.location 中，或在 ssl.certificate.location 和 ssl.key.location 中指定你的证书。</translation>
    </message>
    <message>
        <source>it offers only outdated TLS versions or ciphers: %1</source>
        <translation>它只支持过时的 TLS 版本或加密套件：%1</translation>
    </message>
    <message>
        <source>Enable TLS 1.2 or 1.3 with AES-GCM on the listener.</source>
        <translation>请在监听器上启用 TLS 1.2 或 1.3 及 AES-GCM。</translation>
    </message>
    <message>
        <source>it does not answer in TLS</source>
        <translation>它未以 TLS 响应</translation>
    </message>
    <message>
        <source>Either this is a plaintext listener, and you need the port of a TLS one, or it is a proxy whose broker is down.</source>
        <translation>这可能是明文监听器，需改用 TLS 监听器的端口；也可能是代理，而其后的 Broker 已宕机。</translation>
    </message>
    <message>
        <source>the other side closed the connection</source>
        <translation>对端关闭了连接</translation>
    </message>
    <message>
        <source>the name does not resolve</source>
        <translation>无法解析该名称</translation>
    </message>
    <message>
        <source>Check the name, and this machine&apos;s DNS, VPN or /etc/hosts.</source>
        <translation>请检查名称，以及本机的 DNS、VPN 或 /etc/hosts。</translation>
    </message>
    <message>
        <source>the name look-up timed out</source>
        <translation>名称解析超时</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略过</translation>
    </message>
    <message>
        <source>Not held</source>
        <translation>未进行</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>进行中…</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Fine so far</source>
        <translation>目前正常</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>ended by a fault</source>
        <translation>被故障终止</translation>
    </message>
    <message>
        <source>ended, because it was stuck</source>
        <translation>因卡住而被终止</translation>
    </message>
    <message>
        <source>ended with the run</source>
        <translation>随运行结束</translation>
    </message>
    <message>
        <source>delivered by the application</source>
        <translation>应用已送达</translation>
    </message>
    <message>
        <source>lost by it</source>
        <translation>应用丢失</translation>
    </message>
    <message>
        <source>duplicated by it</source>
        <translation>应用重复</translation>
    </message>
    <message>
        <source>its longest stall</source>
        <translation>应用最长停顿</translation>
    </message>
    <message>
        <source>%1 of %2 records were delivered, %3 lost and %4 duplicated. The longest stall was %5.</source>
        <translation>%2 条记录中送达 %1 条，丢失 %3 条，重复 %4 条。最长停顿为 %5。</translation>
    </message>
    <message>
        <source>It got stuck: Kafka recovered, and the application did not.</source>
        <translation>它卡住了：Kafka 已恢复，而应用没有。</translation>
    </message>
    <message>
        <source>%1 records still wait in its input. They are not lost.</source>
        <translation>还有 %1 条记录在输入中等待，它们没有丢失。</translation>
    </message>
    <message>
        <source>The application on trial</source>
        <translation>应用测试</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Likely cause, and fix</source>
        <translation>可能的原因与解决办法</translation>
    </message>
    <message>
        <source>These are the counts so far. A record that seems lost may yet come, and requests are counted at the end.</source>
        <translation>这是目前的计数。看似丢失的记录仍可能到达，请求则在结束时统计。</translation>
    </message>
    <message>
        <source>The drill expects these failures.</source>
        <translation>这些失败是演练所预期的。</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>已送达</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>End to end: median, p99</source>
        <translation>端到端：中位数、p99</translation>
    </message>
    <message>
        <source>A record is lost if later ones of its partition came out and it did not. If none did, it is waiting in the input.</source>
        <translation>若同一分区中更晚的记录已输出而它没有，则该记录已丢失；若都没有输出，则它仍在输入中等待。</translation>
    </message>
    <message>
        <source>Records to look for in the application&apos;s logs</source>
        <translation>可在应用日志中查找的记录</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>In the time of</source>
        <translation>发生于</translation>
    </message>
    <message>
        <source>Example ids</source>
        <translation>示例 ID</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>丢失 %1 条</translation>
    </message>
    <message>
        <source>%1 duplicated</source>
        <translation>重复 %1 条</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>等待 %1 条</translation>
    </message>
    <message>
        <source>no fault</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The end of the applications&apos; output</source>
        <translation>应用输出的末尾</translation>
    </message>
    <message>
        <source>Last lines</source>
        <translation>最后几行</translation>
    </message>
    <message>
        <source>Rebalances</source>
        <translation>再平衡</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Members afterwards</source>
        <translation>之后的成员数</translation>
    </message>
    <message>
        <source>Partitions that paused</source>
        <translation>暂停的分区</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 (as in run %2)</source>
        <translation>%1（同第 %2 次运行）</translation>
    </message>
    <message>
        <source>A run passes if it went as its drill expected, which may include a loss. The gaps and counts are the probes&apos;.</source>
        <translation>运行符合演练的预期即为通过，而预期本身可能包含数据丢失。中断时长和各项计数来自探针。</translation>
    </message>
    <message>
        <source>Repeated drills</source>
        <translation>重复的演练</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>The faults hit different nodes: %1 in A, and %2 in B. Each node holds other partitions and groups, so the figures may differ for that reason alone.</source>
        <translation>故障作用于不同的节点：A 中为 %1，B 中为 %2。各节点承载的分区和消费组不同，仅此一点就可能使指标有差异。</translation>
    </message>
    <message>
        <source>Your topics and groups</source>
        <translation>你的主题和消费组</translation>
    </message>
    <message>
        <source>Topic or group</source>
        <translation>主题或消费组</translation>
    </message>
    <message>
        <source>longest outage</source>
        <translation>最长中断</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>不同的配置项</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>None, of those that the runs recorded.</source>
        <translation>在各次运行所记录的配置项中，没有差异。</translation>
    </message>
    <message>
        <source>Use acks=all wherever records matter: with less, some were lost.</source>
        <translation>凡是重要的记录都请使用 acks=all：级别更低时，已有记录丢失。</translation>
    </message>
    <message>
        <source>Records were lost despite acks=all. Set min.insync.replicas to 2, and turn unclean election off.</source>
        <translation>即使用了 acks=all 仍有记录丢失。请将 min.insync.replicas 设为 2，并关闭 Unclean 选举。</translation>
    </message>
    <message>
        <source>And %1 more faults.</source>
        <translation>另有 %1 个故障。</translation>
    </message>
    <message>
        <source>The stream %1 was to take a copy of those %2, keyed by %3.</source>
        <translation>事件流 %1 计划接收这 %2 个事件的一份拷贝，以 %3 为 Key。</translation>
    </message>
    <message>
        <source>The stream %1 had a ledger of %2 synthetic preferences, keyed by %3.</source>
        <translation>事件流 %1 的台账有 %2 条模拟偏好设置，以 %3 为 Key。</translation>
    </message>
    <message>
        <source>The stream %1 had a ledger of %2 synthetic settlements, keyed by %3.</source>
        <translation>事件流 %1 的台账有 %2 笔模拟结算，以 %3 为 Key。</translation>
    </message>
    <message>
        <source>No fault was injected, so this run shows nothing about failures.</source>
        <translation>未注入故障，因此本次运行不能说明任何故障表现。</translation>
    </message>
    <message>
        <source>Kept as evidence, to be deleted by hand: %1</source>
        <translation>已作为证据保留，需手动删除：%1</translation>
    </message>
    <message>
        <source>Consumer &quot;%1&quot;: Reads stopped for %2.</source>
        <translation>消费者“%1”：读取停顿了 %2。</translation>
    </message>
    <message>
        <source>Timeout advice</source>
        <translation>超时建议</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>计算依据</translation>
    </message>
    <message>
        <source>At least %1 ÷ a back-off of 100 ms. The default, no limit, is right</source>
        <translation>至少 %1 ÷ 100 ms 的退避时间。默认值（不限）即可</translation>
    </message>
    <message>
        <source>At least %1 records/s × %2; put in your own rate. Keep the default, 100000, if that is more</source>
        <translation>至少 %1 条/s × %2；请代入你自己的速率。若默认值 100000 更大，则保持默认</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Then until the next write</source>
        <translation>此后到下一次写入</translation>
    </message>
    <message>
        <source>A fault on %1 was planned, but not seen to take effect.</source>
        <translation>曾计划在 %1 上注入故障，但未见其生效。</translation>
    </message>
    <message numerus="yes">
        <source>At %1, %2 was %3 for %4.</source>
        <translation>
            <numerusform>在 %1，%2 %3，持续 %4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1, %2 was %3. The run file does not say for how long.</source>
        <translation>
            <numerusform>在 %1，%2 %3。运行文件未记录持续了多久。</numerusform>
        </translation>
    </message>
    <message>
        <source>Target: %1.</source>
        <translation>目标：%1。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>未发送任何内容。</translation>
    </message>
    <message>
        <source>%1 were sent, and none is confirmed.</source>
        <translation>已发送 %1 条，均未确认。</translation>
    </message>
    <message>
        <source>%1 of %2 sends failed or got no answer.</source>
        <translation>%2 次发送中有 %1 次失败或未获应答。</translation>
    </message>
    <message>
        <source>The log was not checked for lost records.</source>
        <translation>未检查日志中是否有记录丢失。</translation>
    </message>
    <message>
        <source>Shorten the timeout for a silent broker: with the profile&apos;s, or else its library&apos;s, a client waited %1 where %2 would have done.</source>
        <translation>请缩短针对无响应 broker 的超时：按配置文件或客户端库的设置，客户端等待了 %1，而 %2 就已足够。</translation>
    </message>
    <message>
        <source>The topic %1: no new record for %2.</source>
        <translation>主题 %1：持续 %2 没有新记录。</translation>
    </message>
    <message>
        <source>Roles of that node: %1.</source>
        <translation>该节点的角色：%1。</translation>
    </message>
    <message>
        <source>The topic %1 got no new record at all, not even before the fault.</source>
        <translation>主题 %1 完全没有收到新记录，故障之前也没有。</translation>
    </message>
    <message>
        <source>The group %1: its largest lag was %2 records, and its longest time without progress was %3.</source>
        <translation>消费组 %1：最大积压为 %2 条记录，最长无进展时间为 %3。</translation>
    </message>
    <message numerus="yes">
        <source>After %n fault(s), writes resumed only when the fault was undone. No client timeout covers such an outage, so set up an alert for it.</source>
        <translation>
            <numerusform>有 %n 次故障在撤销后写入才恢复。任何客户端超时都无法覆盖这种中断，请为其设置告警。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the application as the table of its trial says, then hold the trial again.</source>
        <translation>请按测试表格的建议修改应用，然后再次测试。</translation>
    </message>
    <message>
        <source>The measurements suggest no change.</source>
        <translation>测量结果未提示需要更改。</translation>
    </message>
    <message numerus="yes">
        <source>To survive a write gap of %1, producers need a delivery timeout of at least %2, and callers over HTTP a timeout of at least %3. This is based on %n run(s).</source>
        <translation>
            <numerusform>要经受 %1 的写入中断，生产者的投递超时至少应为 %2，HTTP 调用方的超时至少应为 %3。此建议基于 %n 次运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clients&apos; default delivery timeouts are enough.</source>
        <translation>客户端默认的投递超时已经足够。</translation>
    </message>
    <message>
        <source>Producer settings to paste</source>
        <translation>可直接粘贴的生产者设置</translation>
    </message>
    <message>
        <source>Use a block whole. Its request and socket timeouts are shorter than the defaults, so that a client leaves a silent broker after %1, and not after Java&apos;s 30 s or librdkafka&apos;s 60 s. Its delivery timeout is not shortened. It could go down to %2, which only buys an earlier error when Kafka stays away.</source>
        <translation>请整块使用。其中的请求超时和套接字超时比默认值短，使客户端在 %1 后就放弃无响应的 broker，而不是 Java 的 30 秒或 librdkafka 的 60 秒。投递超时没有缩短。它可以降到 %2，但这只会在 Kafka 持续不可用时更早报错。</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>足够的值</translation>
    </message>
    <message>
        <source>No advice: it needs a stall from which the cluster recovered by itself.</source>
        <translation>暂无建议：需要一次集群自行恢复的停顿才能给出。</translation>
    </message>
    <message numerus="yes">
        <source>Based on %n run(s). The longest write gap was %1, for a client with short timeouts. Other faults, or a busy cluster, can cause longer gaps.</source>
        <translation>
            <numerusform>基于 %n 次运行。使用短超时的客户端的最长写入中断为 %1。其他故障或繁忙的集群可能造成更长的中断。</numerusform>
        </translation>
    </message>
    <message>
        <source>4 × the p99 latency before the fault (%1), and at least 4 s</source>
        <translation>故障前 p99 延迟（%1）的 4 倍，且至少 4 秒</translation>
    </message>
    <message>
        <source>None: Java uses request.timeout.ms</source>
        <translation>无：Java 使用 request.timeout.ms</translation>
    </message>
    <message>
        <source>The request timeout (%1) plus a margin of 1 s. The client waits this long for a broker that does not answer</source>
        <translation>请求超时（%1）加 1 秒余量。客户端对无应答的 Broker 等待这么久</translation>
    </message>
    <message>
        <source>At least 2 × %1 (write gap) + %2 (socket timeout), rounded up. Java refuses less than request.timeout.ms + linger.ms</source>
        <translation>至少为 2 × %1（写入中断）+ %2（套接字超时），向上取整。Java 不接受小于 request.timeout.ms + linger.ms 的值</translation>
    </message>
    <message>
        <source>At least %1 buffered records × %2 bytes. Keep the default, 32 MiB, if that is more</source>
        <translation>至少 %1 条缓冲记录 × %2 字节。若默认值 32 MiB 更大则保留默认值</translation>
    </message>
    <message>
        <source>HTTP clients&apos; timeout, in ms</source>
        <translation>HTTP 客户端的超时（毫秒）</translation>
    </message>
    <message>
        <source>%1 + 1 s, so that the HTTP client gets the result</source>
        <translation>%1 + 1 秒，以便 HTTP 客户端收到结果</translation>
    </message>
    <message>
        <source>A record&apos;s latency counts in the phase in which it was scheduled to be sent.</source>
        <translation>记录的延迟计入其计划发送时所在的阶段。</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Acked/s</source>
        <translation>确认/s</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>recovery</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>耗时分解</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Election</source>
        <translation>选举</translation>
    </message>
    <message>
        <source>not seen</source>
        <translation>未看到</translation>
    </message>
    <message>
        <source>only after the undo</source>
        <translation>撤销后才恢复</translation>
    </message>
    <message>
        <source>Detection is the time until the cluster drops the node. The election follows, so the election gap is about their sum. KRaft fences a broker and names the new leader in one step, faster than the roles are polled (every 100 ms).</source>
        <translation>检测是指集群移除该节点之前的时间。随后是选举，因此选举耗时约为两者之和。KRaft 在同一步中隔离 Broker 并指定新 Leader，快于角色轮询（每 100 毫秒）。</translation>
    </message>
    <message>
        <source>The application&apos;s groups and topics</source>
        <translation>应用的消费组和主题</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>观察对象</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Fewest members</source>
        <translation>最少成员数</translation>
    </message>
    <message>
        <source>Most lag</source>
        <translation>最大积压</translation>
    </message>
    <message>
        <source>No progress</source>
        <translation>无进展</translation>
    </message>
    <message>
        <source>Caught up after</source>
        <translation>追平耗时</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Notes added to the report</source>
        <translation>报告的补充备注</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>撰写时间</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It holds for %1.</source>
        <translation>故障持续 %1。</translation>
    </message>
    <message>
        <source>It holds until it is healed.</source>
        <translation>故障持续到被解除为止。</translation>
    </message>
    <message>
        <source>Harm that it allows</source>
        <translation>允许的损害</translation>
    </message>
    <message>
        <source>Breaking the controller quorum</source>
        <translation>破坏控制器仲裁</translation>
    </message>
    <message>
        <source>Taking partitions offline</source>
        <translation>让分区离线</translation>
    </message>
    <message>
        <source>Taking partitions below min ISR, which stops writes with acks=all</source>
        <translation>让分区低于最小 ISR，使 acks=all 的写入停止</translation>
    </message>
    <message>
        <source>None. A fault that would stop writes or break the quorum needs your consent.</source>
        <translation>无。会使写入停止或破坏仲裁的故障需要你的同意。</translation>
    </message>
    <message>
        <source>What it watches</source>
        <translation>观察对象</translation>
    </message>
    <message>
        <source>topic %1</source>
        <translation>主题 %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>消费组 %1</translation>
    </message>
    <message>
        <source>What it follows</source>
        <translation>跟踪的内容</translation>
    </message>
    <message>
        <source>%1 records a second, from %2 to %3</source>
        <translation>每秒 %1 条记录，从 %2 到 %3</translation>
    </message>
    <message>
        <source>Taking the run&apos;s own topics below min ISR, and on the lab any topic</source>
        <translation>使本次运行自己的主题（在实验集群上为任何主题）低于最小 ISR</translation>
    </message>
    <message>
        <source>What it expects</source>
        <translation>预期结果</translation>
    </message>
    <message>
        <source>When it stops early</source>
        <translation>何时提前停止</translation>
    </message>
    <message>
        <source>Progress is seen in committed offsets, so it comes no oftener than the group commits. Catching up counts from the last healing.</source>
        <translation>进展依据已提交的偏移量判断，因此不会比消费组的提交更频繁。追平耗时从最后一次解除故障算起。</translation>
    </message>
    <message>
        <source>The operator&apos;s notes</source>
        <translation>操作员备注</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>There is no such group.</source>
        <translation>没有此消费组。</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n member(s) · lag %2</source>
        <translation>
            <numerusform>%1 · %n 个成员 · 积压 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>积压</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>End</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>%1, of which %2 have expired</source>
        <translation>%1，其中 %2 已过期</translation>
    </message>
    <message>
        <source>Kafka&apos;s own commands</source>
        <translation>Kafka 自带命令</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>A container is upgraded by making it anew.</source>
        <translation>容器要通过重新创建来升级。</translation>
    </message>
    <message>
        <source>Roll it without &quot;between&quot;.</source>
        <translation>请不带“between”进行滚动重启。</translation>
    </message>
    <message>
        <source>Only a lab with KRaft can be given another Kafka.</source>
        <translation>只有使用 KRaft 的实验集群才能更换 Kafka 版本。</translation>
    </message>
    <message>
        <source>On your own cluster, name your upgrade command with &quot;between&quot;.</source>
        <translation>在你自己的集群上，请用“between”指定升级命令。</translation>
    </message>
    <message>
        <source>The undo starts the broker again. It does not take the upgrade back.</source>
        <translation>撤销会重新启动 Broker，但不会回退升级。</translation>
    </message>
    <message>
        <source>Stop and upgrade</source>
        <translation>停止并升级</translation>
    </message>
    <message>
        <source>Stop and upgrade %1</source>
        <translation>停止并升级 %1</translation>
    </message>
    <message>
        <source>A clean shutdown, and then your own command on that host, as root.</source>
        <translation>正常关闭，然后在该主机上以 root 运行你自己的命令。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Leaders and ISR</source>
        <translation>Leader 和 ISR</translation>
    </message>
    <message>
        <source>Replicas&apos; sizes</source>
        <translation>副本大小</translation>
    </message>
    <message>
        <source>High watermark</source>
        <translation>高水位</translation>
    </message>
    <message>
        <source>Coordinator</source>
        <translation>协调器</translation>
    </message>
    <message>
        <source>none known</source>
        <translation>无已知节点</translation>
    </message>
    <message>
        <source>no leader for %1</source>
        <translation>无 Leader %1</translation>
    </message>
    <message>
        <source>election gap %1</source>
        <translation>选举耗时 %1</translation>
    </message>
    <message>
        <source>no election</source>
        <translation>无选举</translation>
    </message>
    <message>
        <source>no election yet</source>
        <translation>尚无选举</translation>
    </message>
    <message>
        <source>P%1 writes</source>
        <translation>P%1 写入</translation>
    </message>
    <message>
        <source>sent with acks=0: nothing is acknowledged</source>
        <translation>以 acks=0 发送：没有任何确认</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>acked</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>none accepted for %1</source>
        <translation>%1 未接受请求</translation>
    </message>
    <message>
        <source>write gap %1</source>
        <translation>写入中断 %1</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>answering</source>
        <translation>有响应</translation>
    </message>
    <message numerus="yes">
        <source>%n member(s)</source>
        <translation>
            <numerusform>%n 个成员</numerusform>
        </translation>
    </message>
    <message>
        <source>stuck for %1</source>
        <translation>卡住 %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>restarted</source>
        <translation>已重启</translation>
    </message>
    <message>
        <source>rebalance, pause %1</source>
        <translation>再平衡，暂停 %1</translation>
    </message>
    <message>
        <source>no progress for %1</source>
        <translation>%1 无进展</translation>
    </message>
    <message numerus="yes">
        <source>%n more group(s)</source>
        <translation>
            <numerusform>另外 %n 个消费组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more topic(s)</source>
        <translation>
            <numerusform>另外 %n 个主题</numerusform>
        </translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>P%1 ISR</source>
        <translation>P%1 ISR</translation>
    </message>
    <message>
        <source>%1 · below min ISR</source>
        <translation>%1 · 低于最小 ISR</translation>
    </message>
    <message>
        <source>P%1 leader</source>
        <translation>P%1 Leader</translation>
    </message>
    <message>
        <source>Coord. %1</source>
        <translation>协调器 %1</translation>
    </message>
    <message>
        <source>What differs between the brokers</source>
        <translation>各 Broker 的差异</translation>
    </message>
    <message>
        <source>The other %1 settings are the same.</source>
        <translation>其余 %1 个配置项相同。</translation>
    </message>
    <message>
        <source>Old leader</source>
        <translation>旧 Leader</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>Follower</translation>
    </message>
    <message>
        <source>thinks it leads</source>
        <translation>自认为是 Leader</translation>
    </message>
    <message>
        <source>in sync</source>
        <translation>已同步</translation>
    </message>
    <message>
        <source>eligible leader</source>
        <translation>可当选（ELR）</translation>
    </message>
    <message>
        <source>out of ISR</source>
        <translation>不在 ISR 中</translation>
    </message>
    <message>
        <source>%1 not on the new leader</source>
        <translation>%1 条不在新 Leader 上</translation>
    </message>
    <message>
        <source>%1 only here</source>
        <translation>%1 条仅在此处</translation>
    </message>
    <message>
        <source>%1 not committed</source>
        <translation>%1 条未提交</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>No offsets were recorded</source>
        <translation>没有记录偏移量</translation>
    </message>
    <message>
        <source>end %1</source>
        <translation>末端 %1</translation>
    </message>
    <message>
        <source>%1 truncated</source>
        <translation>%1 条被截断</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>落后 %1</translation>
    </message>
    <message>
        <source>high watermark %1</source>
        <translation>高水位 %1</translation>
    </message>
    <message numerus="yes">
        <source>one cell is %n record(s)</source>
        <translation>
            <numerusform>每格 %n 条记录</numerusform>
        </translation>
    </message>
    <message>
        <source>broker %1</source>
        <translation>Broker %1</translation>
    </message>
    <message>
        <source>Records missed, of %1 trials</source>
        <translation>%1 次试验中漏收的记录</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>Send, listen</source>
        <translation>先发后听</translation>
    </message>
    <message>
        <source>Listen, send</source>
        <translation>先听后发</translation>
    </message>
    <message>
        <source>Assigned, send</source>
        <translation>分配后发送</translation>
    </message>
    <message>
        <source>Offset known, send</source>
        <translation>偏移量确定后发送</translation>
    </message>
    <message>
        <source>Ready after</source>
        <translation>就绪耗时</translation>
    </message>
    <message>
        <source>records missed when sent before listening</source>
        <translation>监听前发送而漏掉的记录</translation>
    </message>
    <message>
        <source>records missed when sent right after listening</source>
        <translation>监听后立即发送而漏掉的记录</translation>
    </message>
    <message>
        <source>records missed when sent after the assignment</source>
        <translation>分配后发送而漏掉的记录</translation>
    </message>
    <message>
        <source>records missed when sent after the offset was known</source>
        <translation>得知偏移量后发送而漏掉的记录</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>time until a consumer was ready</source>
        <translation>消费者就绪所需时间</translation>
    </message>
    <message>
        <source>Observed (expected)</source>
        <translation>实测（预期）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The replay needs JavaScript. The report reads without it.</source>
        <translation>回放需要 JavaScript。报告没有它也能阅读。</translation>
    </message>
    <message>
        <source>→ next, ← back, P play or pause, + and − speed, Home and End</source>
        <translation>→ 下一步，← 后退，P 播放或暂停，+ 和 − 调速，Home 和 End</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Kafka replication, on a real cluster</source>
        <translation>真实集群上的 Kafka 复制</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>下一课：%1</translation>
    </message>
    <message>
        <source>Each lesson is a recording of Apache Kafka under a real fault. Predict what happens, and then watch.</source>
        <translation>每一课都是 Apache Kafka 在真实故障下的录制。先预测会发生什么，再观看。</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>正在结束</translation>
    </message>
    <message>
        <source>Heal what is left, and read the log back.</source>
        <translation>解除剩余故障，并回读日志。</translation>
    </message>
    <message>
        <source>Every acknowledged record is looked for by its id.</source>
        <translation>按 ID 查找每一条已确认记录。</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>First, your prediction</source>
        <translation>先说说你的预测</translation>
    </message>
    <message>
        <source>%1 lost, as predicted</source>
        <translation>丢失 %1 条，与预测一致</translation>
    </message>
    <message>
        <source>%1 duplicated, as predicted</source>
        <translation>重复 %1 条，与预测一致</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>the fault holds until Next</source>
        <translation>故障持续到点击“下一步”</translation>
    </message>
    <message>
        <source>(not measured)</source>
        <translation>（未测量）</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The expected answer</source>
        <translation>预期答案</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>您的预测</translation>
    </message>
    <message>
        <source>This run contradicts the expected answer.</source>
        <translation>本次运行与预期答案不符。</translation>
    </message>
    <message>
        <source>This run could not confirm the expected answer.</source>
        <translation>本次运行未能证实预期答案。</translation>
    </message>
    <message>
        <source>Your prediction was right.</source>
        <translation>您的预测正确。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>This run did not go as the drill expects. What follows is the usual explanation, with this run&apos;s figures, and may not fit them.</source>
        <translation>本次运行不符合演练的预期。以下是通常的解释，代入了本次运行的数据，两者未必相符。</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Expected and observed</source>
        <translation>预期与实测</translation>
    </message>
    <message>
        <source>%1: %2 handed to the producer, with no receipt yet.</source>
        <translation>%1：%2 条已交给生产者，尚无回执。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 acknowledged.</source>
        <translation>%1：%3 条中有 %2 条已确认。</translation>
    </message>
    <message>
        <source>%1 refused.</source>
        <translation>%1 条被拒绝。</translation>
    </message>
    <message>
        <source>%1 unanswered, so they may be stored or not.</source>
        <translation>%1 条无应答，可能已存储，也可能没有。</translation>
    </message>
    <message>
        <source>The caller was told: %1.</source>
        <translation>调用方收到的是：%1。</translation>
    </message>
    <message>
        <source>The client sent %1 again by itself.</source>
        <translation>客户端自行重发了 %1 条。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 events are in the log, and %4 were acknowledged.</source>
        <translation>%1：%3 个事件中有 %2 个在日志中，%4 个已确认。</translation>
    </message>
    <message>
        <source>Missing: %1 (%2).</source>
        <translation>缺失：%1（%2）。</translation>
    </message>
    <message>
        <source>Acknowledged and lost: %1.</source>
        <translation>已确认但丢失：%1。</translation>
    </message>
    <message>
        <source>Taken by retention: %1.</source>
        <translation>被保留策略删除：%1。</translation>
    </message>
    <message>
        <source>Stored without a receipt: %1.</source>
        <translation>已存储但无回执：%1。</translation>
    </message>
    <message>
        <source>Records that are not as in the ledger: %1.</source>
        <translation>与台账不符的记录：%1。</translation>
    </message>
    <message>
        <source>Duplicates: %1. Applied blindly, they would make %2 final states wrong.</source>
        <translation>重复：%1。若不加分辨地应用，会使 %2 个最终状态出错。</translation>
    </message>
    <message>
        <source>No duplicates.</source>
        <translation>没有重复。</translation>
    </message>
    <message>
        <source>Wrong final states, with each id applied once: %1.</source>
        <translation>每个 ID 只应用一次时，错误的最终状态：%1。</translation>
    </message>
    <message>
        <source>By id, the state is as expected.</source>
        <translation>按 ID 处理，状态符合预期。</translation>
    </message>
    <message>
        <source>%1: of %2 sequences and final states, %3 do not match the source. Do not cut over.</source>
        <translation>%1：%2 组序列和最终状态中，有 %3 组与源不一致。请勿切换。</translation>
    </message>
    <message>
        <source>%1: all %2 sequences and final states match the source.</source>
        <translation>%1：全部 %2 组序列和最终状态都与源一致。</translation>
    </message>
    <message>
        <source>Applied twice: %1.</source>
        <translation>被应用两次：%1。</translation>
    </message>
    <message>
        <source>Known by their ids, and not applied again: %1.</source>
        <translation>凭 ID 识别出、未再次应用：%1。</translation>
    </message>
    <message>
        <source>Wrong final states: %1 (%2).</source>
        <translation>错误的最终状态：%1（%2）。</translation>
    </message>
    <message>
        <source>The state is as expected.</source>
        <translation>状态符合预期。</translation>
    </message>
    <message>
        <source>%1 read %2 records, from offset %3.</source>
        <translation>%1 从偏移量 %3 起读取了 %2 条记录。</translation>
    </message>
    <message>
        <source>%1 had nothing to read.</source>
        <translation>%1 没有可读的记录。</translation>
    </message>
    <message>
        <source>Gone before it read them: %1.</source>
        <translation>读到之前就已消失：%1。</translation>
    </message>
    <message>
        <source>%1 has no members.</source>
        <translation>%1 没有成员。</translation>
    </message>
    <message>
        <source>Refused.</source>
        <translation>已拒绝。</translation>
    </message>
    <message>
        <source>Preview: %1 would move in %2 of %3 partitions.</source>
        <translation>预览：%1 在 %3 个分区中的 %2 个上将移动偏移量。</translation>
    </message>
    <message>
        <source>%1 was moved in %2 of %3 partitions.</source>
        <translation>%1 在 %3 个分区中的 %2 个上移动了偏移量。</translation>
    </message>
    <message>
        <source>Records to read again: %1.</source>
        <translation>需重读的记录：%1。</translation>
    </message>
    <message>
        <source>Records to skip: %1.</source>
        <translation>将跳过的记录：%1。</translation>
    </message>
    <message>
        <source>Before the earliest offset, where no reset reaches: %1.</source>
        <translation>位于最早偏移量之前、任何重置都无法触及：%1。</translation>
    </message>
    <message>
        <source>%1: retention took %2 records within %3. The earliest offset is now %4.</source>
        <translation>%1：保留策略在 %3 内删除了 %2 条记录。最早偏移量现为 %4。</translation>
    </message>
    <message>
        <source>The snapshot %1 covers %2 records.</source>
        <translation>快照 %1 涵盖 %2 条记录。</translation>
    </message>
    <message>
        <source>The snapshot %1 is too old: offsets %2 to %3 of partition %4 are neither in it nor in the log.</source>
        <translation>快照 %1 太旧：分区 %4 的偏移量 %2 到 %3 既不在快照中，也不在日志中。</translation>
    </message>
    <message>
        <source>The snapshot %1 was restored, and %2 records replayed.</source>
        <translation>已恢复快照 %1，并重放了 %2 条记录。</translation>
    </message>
    <message>
        <source>%1: the build took %2, and delete.retention.ms is %3.</source>
        <translation>%1：构建耗时 %2，delete.retention.ms 为 %3。</translation>
    </message>
    <message>
        <source>Meanwhile the cleaner removed %1 records.</source>
        <translation>其间清理线程删除了 %1 条记录。</translation>
    </message>
    <message>
        <source>Tombstones read: %1. Deleted keys still in the view: %2.</source>
        <translation>读到的墓碑：%1。视图中残留的已删除 Key：%2。</translation>
    </message>
    <message>
        <source>Elections and ISR changes: the quorum is lost.</source>
        <translation>选举和 ISR 变更：已失去仲裁。</translation>
    </message>
    <message>
        <source>Reads and writes on %1.</source>
        <translation>读写：%1。</translation>
    </message>
    <message>
        <source>Writes with acks=all on %1.</source>
        <translation>acks=all 的写入：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The group(s) %1.</source>
        <translation>
            <numerusform>消费组 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Nothing that could be seen</source>
        <translation>可见范围内没有</translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n 个 Leader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group coordinator(s)</source>
        <translation>
            <numerusform>%n 个消费组协调器</numerusform>
        </translation>
    </message>
    <message>
        <source>the controller</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>No weak point found</source>
        <translation>未发现薄弱点</translation>
    </message>
    <message>
        <source>but not all could be checked</source>
        <translation>但未能检查全部项目</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>就绪检查</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>处理建议</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>故障推演</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失去</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>什么会转移</translation>
    </message>
    <message>
        <source>What stops</source>
        <translation>什么会停止</translation>
    </message>
    <message>
        <source>Zone %1 (%2)</source>
        <translation>可用区 %1（%2）</translation>
    </message>
    <message>
        <source>Computed from the roles as they are; nothing was broken. What moves stalls for some seconds, and goes on.</source>
        <translation>根据当前角色推算，未实际破坏任何东西。发生转移的部分会停顿几秒，然后继续。</translation>
    </message>
    <message>
        <source>ZooKeeper&apos;s own servers are not seen, and are taken to stay up.</source>
        <translation>看不到 ZooKeeper 自身的服务器，假定它们保持在线。</translation>
    </message>
    <message>
        <source>Load on each partition, as %1 felt it</source>
        <translation>%1 感受到的各分区负载</translation>
    </message>
    <message>
        <source>Handling a record was set to take %1. The dashed line is the average.</source>
        <translation>每条记录的处理时间设为 %1。虚线为平均值。</translation>
    </message>
    <message>
        <source>Records written</source>
        <translation>写入的记录</translation>
    </message>
    <message>
        <source>Consumer time</source>
        <translation>消费耗时</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>%1 beside its source</source>
        <translation>%1 与源的对照</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>业务对象</translation>
    </message>
    <message>
        <source>Old sequence</source>
        <translation>原序列</translation>
    </message>
    <message>
        <source>Old state</source>
        <translation>原状态</translation>
    </message>
    <message>
        <source>New sequence</source>
        <translation>新序列</translation>
    </message>
    <message>
        <source>New state</source>
        <translation>新状态</translation>
    </message>
    <message>
        <source>%1 of %2 are shown, those that differ first. The run file has all.</source>
        <translation>显示 %2 个中的 %1 个，有差异的在前。完整内容见运行文件。</translation>
    </message>
    <message>
        <source>alike</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>in several partitions</source>
        <translation>分散在多个分区</translation>
    </message>
    <message>
        <source>different</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>观测结果</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 in step %2</source>
        <translation>第 %2 步的%1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>多于 %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>少于 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>不是 %1</translation>
    </message>
    <message>
        <source>%1 (producer &quot;%2&quot;)</source>
        <translation>%1（生产者“%2”）</translation>
    </message>
    <message>
        <source>%1 (consumer &quot;%2&quot;)</source>
        <translation>%1（消费者“%2”）</translation>
    </message>
    <message>
        <source>%1 in step %2, with %3</source>
        <translation>第 %2 步的%1（%3）</translation>
    </message>
    <message>
        <source>%1 (step %2)</source>
        <translation>%1（第 %2 步）</translation>
    </message>
    <message>
        <source>%1: expected %2</source>
        <translation>%1：预期 %2</translation>
    </message>
    <message numerus="yes">
        <source>This is %1.</source>
        <translation>
            <numerusform>即 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The drill&apos;s steps</source>
        <translation>演练步骤</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>What it found</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Step %1: old and proposed offsets of %2</source>
        <translation>第 %1 步：%2 的原偏移量与拟设偏移量</translation>
    </message>
    <message>
        <source>Old and proposed offsets</source>
        <translation>原偏移量与拟设偏移量</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>原值</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>拟设值</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>reads %1 again</source>
        <translation>重读 %1 条</translation>
    </message>
    <message>
        <source>skips %1</source>
        <translation>跳过 %1 条</translation>
    </message>
    <message>
        <source>The business ledger</source>
        <translation>业务台账</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>事件流</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>The events are synthetic. Every id and the expected final state were in the run file before the first step.</source>
        <translation>事件均为模拟数据。所有 ID 和预期的最终状态在第一步之前就已写入运行文件。</translation>
    </message>
    <message>
        <source>Assumptions put to the test</source>
        <translation>接受检验的假设</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Disproved</source>
        <translation>已推翻</translation>
    </message>
    <message>
        <source>Not disproved</source>
        <translation>未推翻</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未检验</translation>
    </message>
    <message numerus="yes">
        <source>leader of partition(s) %1</source>
        <translation>
            <numerusform>分区 %1 的 Leader</numerusform>
        </translation>
    </message>
    <message>
        <source>librdkafka&apos;s defaults</source>
        <translation>librdkafka 默认值</translation>
    </message>
    <message>
        <source>All %1 checks passed.</source>
        <translation>全部 %1 项检查均通过。</translation>
    </message>
    <message>
        <source>Not met: %1. %2</source>
        <translation>未满足：%1。%2</translation>
    </message>
    <message>
        <source>Not shown: %1. %2</source>
        <translation>未能证明：%1。%2</translation>
    </message>
    <message>
        <source>write gap</source>
        <translation>写入中断</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>duplicated</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>gap with your timeouts</source>
        <translation>按你的超时的中断</translation>
    </message>
    <message>
        <source>longest time with no successful HTTP request</source>
        <translation>无成功 HTTP 请求的最长时间</translation>
    </message>
    <message>
        <source>requests failed</source>
        <translation>失败请求</translation>
    </message>
    <message>
        <source>accepted but missing</source>
        <translation>已接受但缺失</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message numerus="yes">
        <source>%1 cluster, with the id %2. Topic %3: %n partition(s), replication factor %4, min ISR %5.</source>
        <translation>
            <numerusform>%1 集群，ID 为 %2。主题 %3：%n 个分区，副本因子 %4，最小 ISR %5。</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Cluster %1 · started %2 · %3</source>
        <translation>集群 %1 · 开始于 %2 · %3</translation>
    </message>
    <message>
        <source>Java&apos;s defaults</source>
        <translation>Java 的默认值</translation>
    </message>
    <message>
        <source>its library&apos;s defaults</source>
        <translation>其客户端库的默认值</translation>
    </message>
    <message>
        <source>worst outage</source>
        <translation>最严重的中断</translation>
    </message>
    <message>
        <source>Roles before and after the run</source>
        <translation>运行前后的角色</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Roles at each fault</source>
        <translation>每次故障时的角色</translation>
    </message>
    <message>
        <source>Just before it</source>
        <translation>故障前一刻</translation>
    </message>
    <message>
        <source>Just before its undo</source>
        <translation>撤销前一刻</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>No fault was injected.</source>
        <translation>未注入故障。</translation>
    </message>
    <message>
        <source>Healed means that the undo was verified on the host. Recovered means that the node is back in sync.</source>
        <translation>“已解除”指撤销已在主机上验证。“已恢复”指节点已重新同步。</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已注入</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>Undo began</source>
        <translation>开始撤销</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>已解除</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>It was allowed to break the controller quorum.</source>
        <translation>已允许其破坏控制器仲裁。</translation>
    </message>
    <message>
        <source>It was allowed to take partitions offline.</source>
        <translation>已允许其使分区离线。</translation>
    </message>
    <message>
        <source>It was allowed to stop writes with acks=all.</source>
        <translation>已允许其中断 acks=all 的写入。</translation>
    </message>
    <message>
        <source>The election gap is the time from the fault until another node has the role. Roles are polled every 100 ms.</source>
        <translation>选举耗时是从故障发生到另一节点接任该角色的时间。角色每 100 毫秒轮询一次。</translation>
    </message>
    <message>
        <source>Gaps seen by the clients</source>
        <translation>客户端看到的中断</translation>
    </message>
    <message>
        <source>Longest gap</source>
        <translation>最长中断</translation>
    </message>
    <message>
        <source>Ledger: what became of each record</source>
        <translation>对账：每条记录的去向</translation>
    </message>
    <message>
        <source>Transactions: committed, aborted, indeterminate, readable in part</source>
        <translation>事务：已提交、已中止、结果未知、只能读到一部分</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>The risk was confirmed by naming the cluster, %1.</source>
        <translation>已通过输入集群名称 %1 确认风险。</translation>
    </message>
    <message>
        <source>The run has no such figure.</source>
        <translation>本次运行没有该指标。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Elections</source>
        <translation>选举</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>起因</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Election gap</source>
        <translation>选举耗时</translation>
    </message>
    <message>
        <source>preferred leader&apos;s return</source>
        <translation>首选 Leader 回归</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The longest time from one acknowledgement, or read, to the next on any partition. It depends on the client&apos;s timeouts as well as on the cluster.</source>
        <translation>任一分区上相邻两次确认或读取之间的最长间隔。它既取决于集群，也取决于客户端的超时配置。</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Client&apos;s settings</source>
        <translation>客户端配置</translation>
    </message>
    <message>
        <source>%1 (requests)</source>
        <translation>%1（请求）</translation>
    </message>
    <message>
        <source>%1 (writes)</source>
        <translation>%1（写入）</translation>
    </message>
    <message>
        <source>%1 (reads)</source>
        <translation>%1（读取）</translation>
    </message>
    <message>
        <source>Every record carries an id, and was looked for in the log after recovery.</source>
        <translation>每条记录都带有 ID，恢复后已在日志中逐条查找。</translation>
    </message>
    <message>
        <source>The log was not read back in full, so what it holds is not known.</source>
        <translation>日志未完整回读，因此不知道其中有哪些记录。</translation>
    </message>
    <message>
        <source>%1 %2, timeout %3, %4/s</source>
        <translation>%1 %2，超时 %3，%4/s</translation>
    </message>
    <message>
        <source>acks=%1, idempotent, %2/s</source>
        <translation>acks=%1，幂等，%2/s</translation>
    </message>
    <message>
        <source>acks=%1, %2/s</source>
        <translation>acks=%1，%2/s</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Unknown: timed out, or not answered</source>
        <translation>未知：超时或无应答</translation>
    </message>
    <message>
        <source>Lost: acknowledged, and not in the log</source>
        <translation>丢失：已确认，但不在日志中</translation>
    </message>
    <message>
        <source>Duplicated: extra copies in the log</source>
        <translation>重复：日志中多出的记录</translation>
    </message>
    <message>
        <source>Reordered</source>
        <translation>乱序</translation>
    </message>
    <message>
        <source>Missing: sent, and not in the log</source>
        <translation>缺失：已发送，但不在日志中</translation>
    </message>
    <message>
        <source>Unknown, but stored</source>
        <translation>未知，但已存储</translation>
    </message>
    <message>
        <source>Rejected, but stored</source>
        <translation>被拒绝，但已存储</translation>
    </message>
    <message>
        <source>Expired by retention</source>
        <translation>因保留策略过期</translation>
    </message>
    <message>
        <source>Latency: median, 99th percentile, maximum</source>
        <translation>延迟：中位数、99 分位、最大值</translation>
    </message>
    <message>
        <source>Predicted and observed, over every topic</source>
        <translation>预测与实测（所有主题）</translation>
    </message>
    <message>
        <source>stalled, with no controller</source>
        <translation>停滞（无控制器）</translation>
    </message>
    <message>
        <source>cut off from clients</source>
        <translation>与客户端断开</translation>
    </message>
    <message>
        <source>a failover</source>
        <translation>故障转移</translation>
    </message>
    <message>
        <source>stalled, then went on by itself</source>
        <translation>停顿后自行恢复</translation>
    </message>
    <message>
        <source>no lasting harm</source>
        <translation>无持续损害</translation>
    </message>
    <message>
        <source>%1 had no coordinator for %2</source>
        <translation>%1 没有协调器，持续 %2</translation>
    </message>
    <message>
        <source>%1 could not commit for %2</source>
        <translation>%1 无法提交，持续 %2</translation>
    </message>
    <message>
        <source>%1 was offline for %2</source>
        <translation>%1 离线，持续 %2</translation>
    </message>
    <message>
        <source>%1 was below min ISR for %2</source>
        <translation>%1 低于最小 ISR，持续 %2</translation>
    </message>
    <message>
        <source>%1 took no writes for %2</source>
        <translation>%1 无法写入，持续 %2</translation>
    </message>
    <message>
        <source>offline: %1</source>
        <translation>离线：%1</translation>
    </message>
    <message>
        <source>below min ISR: %1</source>
        <translation>低于最小 ISR：%1</translation>
    </message>
    <message>
        <source>Harm was done: %1.</source>
        <translation>造成了损害：%1。</translation>
    </message>
    <message>
        <source>the drill&apos;s group</source>
        <translation>演练的消费组</translation>
    </message>
    <message>
        <source>no coordinator</source>
        <translation>无协调器</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>cannot commit</source>
        <translation>无法提交</translation>
    </message>
    <message>
        <source>below min ISR</source>
        <translation>低于最小 ISR</translation>
    </message>
    <message>
        <source>leader not answering</source>
        <translation>Leader 无响应</translation>
    </message>
    <message>
        <source>waiting for a follower</source>
        <translation>等待 Follower</translation>
    </message>
    <message>
        <source>has a coordinator</source>
        <translation>有协调器</translation>
    </message>
    <message>
        <source>takes writes</source>
        <translation>可写入</translation>
    </message>
    <message>
        <source>%1 for %2 of that</source>
        <translation>其中 %2 为：%1</translation>
    </message>
    <message>
        <source>stalled until the fault was undone</source>
        <translation>停顿至故障被撤销</translation>
    </message>
    <message>
        <source>Longest outage</source>
        <translation>最长中断</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>实际情况</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最长 %1</translation>
    </message>
    <message>
        <source>Outages of every topic and group</source>
        <translation>所有主题和消费组的中断</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>中断次数</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Of that, not yet in the metadata</source>
        <translation>其中元数据尚未显示的时间</translation>
    </message>
    <message>
        <source>Harm that was predicted, and that the drill allowed: %1.</source>
        <translation>已预测且演练允许的损害：%1。</translation>
    </message>
    <message>
        <source>None of your topics and groups was seen to have an outage.</source>
        <translation>未观测到你的任何主题或消费组发生中断。</translation>
    </message>
    <message numerus="yes">
        <source>The run ended with %n partition(s) away from the preferred leader. Broker %1 then led %2 of the cluster&apos;s own %3 partitions, against %4 before the run.</source>
        <translation>
            <numerusform>运行结束时，有 %n 个分区的 Leader 不是首选 Leader。当时在集群自有的 %3 个分区中，Broker %1 是其中 %2 个的 Leader，运行前为 %4 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline and below min ISR are totals. They count from the moment that a broker failed, although Kafka&apos;s metadata shows them only once it has been fenced.</source>
        <translation>“离线”和“低于最小 ISR”为累计时长，从 Broker 发生故障的那一刻算起，而 Kafka 的元数据要到它被屏蔽后才显示这些状态。</translation>
    </message>
    <message>
        <source>These are the longest %1 of %2; the JSON has all.</source>
        <translation>这里是 %2 项中最长的 %1 项；完整内容见 JSON。</translation>
    </message>
    <message>
        <source>before the run</source>
        <translation>运行之前</translation>
    </message>
    <message>
        <source>Harm that was not predicted: %1.</source>
        <translation>未预测到的损害：%1。</translation>
    </message>
    <message>
        <source>This run recorded the roles of its own topic only.</source>
        <translation>本次运行只记录了自身主题的角色。</translation>
    </message>
    <message>
        <source>An outage is a time in which writes with acks=all, or commits, could not succeed. A client&apos;s own delays are not seen here: its retry back-off, its timeout for a silent broker, and logging in to a restarted one. Nor are a follower&apos;s back-off after an election, and a broker that is slow just after its restart.</source>
        <translation>中断是指 acks=all 的写入或偏移量提交无法成功的时段。这里看不到客户端自身的延迟：重试退避、等待无应答 Broker 的超时，以及登录重启后的 Broker 所需的时间。也看不到选举后 Follower 的退避，以及 Broker 刚重启时的缓慢。</translation>
    </message>
    <message>
        <source>This cluster is large, and was read every %1: an outage may be off by that much.</source>
        <translation>此集群规模较大，每 %1 读取一次：中断时长可能有同等大小的误差。</translation>
    </message>
    <message>
        <source>A fault of this kind can stall writes and change no role. Only probes and watches see that.</source>
        <translation>此类故障可能使写入停顿，却不改变任何角色。只有通过探针和观察对象才能发现。</translation>
    </message>
    <message>
        <source>For %1 the cluster could not be observed.</source>
        <translation>有 %1 无法观测集群。</translation>
    </message>
    <message>
        <source>%1: raise the replication factor from 1 to 3. &quot;brokerdrill repair %2&quot; writes the plan.</source>
        <translation>%1：请将副本因子从 1 提高到 3。“brokerdrill repair %2”可生成方案。</translation>
    </message>
    <message>
        <source>%1: use 3 replicas with min.insync.replicas=2. Min ISR is now as high as the number of replicas, so the loss of any one stops writes.</source>
        <translation>%1：请使用 3 个副本，并设置 min.insync.replicas=2。目前最小 ISR 已达到副本数，失去任何一个副本都会使写入停止。</translation>
    </message>
    <message>
        <source>%1: Kafka does not fail over from this fault. Set up an alert on stalled writes, and have a way to stop the broker.</source>
        <translation>%1：Kafka 不会针对此故障进行故障转移。请为写入停顿设置告警，并准备好停止该 Broker 的手段。</translation>
    </message>
    <message>
        <source>%1: too many replicas were away at once. Take one broker down at a time, and spread the replicas over three zones.</source>
        <translation>%1：同时缺失的副本过多。请每次只停一个 Broker，并将副本分散到三个可用区。</translation>
    </message>
    <message>
        <source>No client timeout would have helped: such an outage lasts until the broker is back and has caught up.</source>
        <translation>任何客户端超时都无济于事：这种中断会持续到 Broker 恢复并追平数据为止。</translation>
    </message>
    <message>
        <source>That covers the stalls of %1.</source>
        <translation>这可以覆盖 %1 的停顿。</translation>
    </message>
    <message>
        <source>It does not cover %1.</source>
        <translation>这无法覆盖 %1。</translation>
    </message>
    <message>
        <source>Note the arguments, environment, user, limits and folder of the broker (PID %1).</source>
        <translation>记下 Broker（PID %1）的参数、环境、用户、限制和目录。</translation>
    </message>
    <message>
        <source>Wait until process %1 has exited, then up to %2 s more.</source>
        <translation>等待进程 %1 退出，然后最多再等 %2 秒。</translation>
    </message>
    <message>
        <source>Wait until process %1 has exited.</source>
        <translation>等待进程 %1 退出。</translation>
    </message>
    <message>
        <source>The broker&apos;s supervisor starts it again.</source>
        <translation>Broker 的守护程序会重新启动它。</translation>
    </message>
    <message>
        <source>Start the broker as before: same arguments, environment, user, limits and folder.</source>
        <translation>按原样启动 Broker：相同的参数、环境、用户、限制和目录。</translation>
    </message>
    <message>
        <source>Unless the broker is running again:</source>
        <translation>如果 Broker 尚未重新运行：</translation>
    </message>
    <message>
        <source>Wait until the container has exited.</source>
        <translation>等待容器退出。</translation>
    </message>
    <message>
        <source>Wait until the container has exited, then up to %1 s more.</source>
        <translation>等待容器退出，然后最多再等 %1 秒。</translation>
    </message>
    <message>
        <source>Put the jars of Kafka %1 in place of the old ones.</source>
        <translation>用 Kafka %1 的 jar 替换旧的。</translation>
    </message>
    <message>
        <source>If AWS did not answer the start, repeat it to learn the experiment&apos;s id.</source>
        <translation>如果 AWS 未响应启动请求，请重复该请求以获取实验 ID。</translation>
    </message>
    <message>
        <source>If some of these rules are gone already, remove the rest one by one.</source>
        <translation>如果部分规则已不存在，请逐条删除其余规则。</translation>
    </message>
    <message>
        <source>Write a script that starts the broker as it runs now.</source>
        <translation>生成一个脚本，用于按当前的运行方式启动 Broker。</translation>
    </message>
    <message>
        <source>Step %1, on the run&apos;s own topics</source>
        <translation>第 %1 步，针对本次运行自身的主题</translation>
    </message>
    <message>
        <source>Write the settings with which Kafka&apos;s tools log in</source>
        <translation>写入 Kafka 工具登录所用的配置</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1（在 %2 上）</translation>
    </message>
    <message>
        <source>%1 (with its process id in APP_PID)</source>
        <translation>%1（其进程号在 APP_PID 中）</translation>
    </message>
    <message>
        <source>Start it as you did before.</source>
        <translation>像之前那样启动它。</translation>
    </message>
    <message>
        <source>Once the broker runs, remove its start script</source>
        <translation>Broker 运行后，删除其启动脚本</translation>
    </message>
    <message>
        <source>Wait until the quorum answers (it took %1)</source>
        <translation>等待仲裁响应（当时耗时 %1）</translation>
    </message>
    <message>
        <source>Wait until every replica is in sync (it took %1)</source>
        <translation>等待所有副本同步（当时耗时 %1）</translation>
    </message>
    <message>
        <source>Restore the preferred leaders of all partitions</source>
        <translation>恢复所有分区的首选 Leader</translation>
    </message>
    <message>
        <source>Restore the preferred leaders of all partitions (not done in this run)</source>
        <translation>恢复所有分区的首选 Leader（本次运行未执行）</translation>
    </message>
    <message>
        <source>On the lab, &quot;brokerdrill lab exec -- bash&quot; gives a shell with the tools; add --node ID for one on that node.</source>
        <translation>在实验集群上，“brokerdrill lab exec -- bash”会打开带有这些工具的 shell；加上 --node ID 即可在该节点上打开。</translation>
    </message>
    <message>
        <source>Wait %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>How to repeat this drill without brokerdrill. Paste each step into bash: on the host that it names, or else where Kafka&apos;s tools are on the PATH. Nothing undoes a fault for you.</source>
        <translation>以下是不用 brokerdrill 重复此演练的方法。请将每一步粘贴到 bash 中：指明了主机的，在该主机上执行；其余的，在 PATH 中有 Kafka 工具的机器上执行。故障不会被自动撤销。</translation>
    </message>
    <message>
        <source>First set %1 in that shell.</source>
        <translation>请先在该 shell 中设置 %1。</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>共 %2 行，显示前 %1 行。</translation>
    </message>
    <message>
        <source>Runbook</source>
        <translation>操作手册</translation>
    </message>
    <message>
        <source>The undo was not confirmed. To do it by hand:</source>
        <translation>撤销未得到确认。手动执行：</translation>
    </message>
    <message>
        <source>%1 (on %2, as root)</source>
        <translation>%1（在 %2 上，以 root 身份）</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>out of our reach</source>
        <translation>本机不可达</translation>
    </message>
    <message>
        <source>fenced</source>
        <translation>已屏蔽（fenced）</translation>
    </message>
    <message>
        <source>down</source>
        <translation>宕机</translation>
    </message>
    <message>
        <source>out of the quorum</source>
        <translation>不在仲裁中</translation>
    </message>
    <message>
        <source>in the quorum</source>
        <translation>在仲裁中</translation>
    </message>
    <message>
        <source>up</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>not answering</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Quorum</source>
        <translation>仲裁</translation>
    </message>
    <message>
        <source>No active controller is known.</source>
        <translation>没有已知的活动控制器。</translation>
    </message>
    <message>
        <source>voter</source>
        <translation>投票者</translation>
    </message>
    <message>
        <source>active controller, epoch %1</source>
        <translation>活动控制器，纪元 %1</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>纪元</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>In sync</source>
        <translation>已同步</translation>
    </message>
    <message>
        <source>%1; observers %2</source>
        <translation>%1；观察者 %2</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>消费组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>消费组</translation>
    </message>
    <message>
        <source>Recording starts, with the topic %1</source>
        <translation>开始记录，使用主题 %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>A read gap of %1 ends for consumer &quot;%3&quot;, on %2</source>
        <translation>消费者“%3”在%2 上的 %1 读取中断结束</translation>
    </message>
    <message>
        <source>The operator departs from the drill</source>
        <translation>操作员偏离了演练脚本</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>Step %1 is skipped</source>
        <translation>跳过第 %1 步</translation>
    </message>
    <message>
        <source>The topic now has %1=%2</source>
        <translation>主题配置现为 %1=%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is stuck: Kafka has recovered, and the application has not</source>
        <translation>&quot;%1&quot; 卡住了：Kafka 已恢复，而应用没有</translation>
    </message>
    <message numerus="yes">
        <source>The replicas of %n partition(s) of %1 are rearranged</source>
        <translation>
            <numerusform>已重新安排 %1 的 %n 个分区的副本</numerusform>
        </translation>
    </message>
    <message>
        <source>The ledger of %1 is written: %2 events</source>
        <translation>%1 的台账已写入：%2 个事件</translation>
    </message>
    <message>
        <source>The log was read: %1 records, and %2 acknowledged ones not found</source>
        <translation>已读取日志：%1 条记录，%2 条已确认记录未找到</translation>
    </message>
    <message>
        <source>Every preferred leader that the run displaced is back already.</source>
        <translation>本次运行替换掉的首选 Leader 均已恢复。</translation>
    </message>
    <message numerus="yes">
        <source>Preferred leaders were restored on %n partition(s)</source>
        <translation>
            <numerusform>已在 %n 个分区上恢复首选 Leader</numerusform>
        </translation>
    </message>
    <message>
        <source>The console stood still for %1, and saw nothing</source>
        <translation>控制台停顿了 %1，其间未作任何观测</translation>
    </message>
    <message>
        <source>The log could not be reconciled.</source>
        <translation>无法对日志进行对账。</translation>
    </message>
    <message>
        <source>The log was read back: %1 lost, %2 duplicated</source>
        <translation>已回读日志：丢失 %1 条，重复 %2 条</translation>
    </message>
    <message>
        <source>The run was cancelled</source>
        <translation>运行已取消</translation>
    </message>
    <message>
        <source>Fault: %1</source>
        <translation>故障：%1</translation>
    </message>
    <message>
        <source>%1 is verified as %2</source>
        <translation>经验证，%1 %2</translation>
    </message>
    <message>
        <source>The fault on %1 failed. %2</source>
        <translation>%1 上的故障注入失败。%2</translation>
    </message>
    <message>
        <source>The fault on %1 is extended by %2</source>
        <translation>%1 上的故障延长 %2</translation>
    </message>
    <message>
        <source>Undoing the fault on %1. %2</source>
        <translation>正在撤销 %1 上的故障。%2</translation>
    </message>
    <message>
        <source>%1 is marked as fixed</source>
        <translation>%1 已标记为修复</translation>
    </message>
    <message>
        <source>%1 is healed: the undo was verified</source>
        <translation>%1 的故障已解除：撤销已验证</translation>
    </message>
    <message>
        <source>The undo on %1 is failing. %2</source>
        <translation>%1 上的撤销持续失败。%2</translation>
    </message>
    <message>
        <source>%1 after the fault on %2</source>
        <translation>%2 发生故障后：%1</translation>
    </message>
    <message>
        <source>Outage of %1: %2</source>
        <translation>%1 中断：%2</translation>
    </message>
    <message>
        <source>The outage of %1 ends, after %2</source>
        <translation>%1 的中断结束，历时 %2</translation>
    </message>
    <message>
        <source>Consumer &quot;%1&quot; commits offsets again after %2</source>
        <translation>消费者“%1”在 %2 后恢复提交偏移量</translation>
    </message>
    <message>
        <source>Contact with %1 is lost. %2</source>
        <translation>与 %1 失去联系。%2</translation>
    </message>
    <message>
        <source>Round: %1</source>
        <translation>本轮：%1</translation>
    </message>
    <message>
        <source>%1 now has %2=%3</source>
        <translation>%1 现在为 %2=%3</translation>
    </message>
    <message>
        <source>The application %1 is started</source>
        <translation>应用 %1 已启动</translation>
    </message>
    <message>
        <source>The application %1 is ended, to be started again</source>
        <translation>应用 %1 被终止，以便重新启动</translation>
    </message>
    <message numerus="yes">
        <source>The group of &quot;%1&quot; has rebalanced: %n partition(s) paused, for up to %2</source>
        <translation>
            <numerusform>&quot;%1&quot; 的消费者组完成再平衡：%n 个分区暂停，最长 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Contact with %1 is back</source>
        <translation>与 %1 恢复联系</translation>
    </message>
    <message>
        <source>%1 did not recover in time</source>
        <translation>%1 未按时恢复</translation>
    </message>
    <message>
        <source>%1 has recovered</source>
        <translation>%1 已恢复</translation>
    </message>
    <message>
        <source>%1 is the new %2, %3 after the fault</source>
        <translation>故障后 %3，%1 接任%2</translation>
    </message>
    <message>
        <source>%1, the preferred leader, has partition %2 back</source>
        <translation>首选 Leader %1 接回分区 %2</translation>
    </message>
    <message>
        <source>%1 is the new %2</source>
        <translation>%1 接任%2</translation>
    </message>
    <message numerus="yes">
        <source>Broker %1 joins the ISR of partition(s) %2</source>
        <translation>
            <numerusform>Broker %1 加入分区 %2 的 ISR</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Broker %1 leaves the ISR of partition(s) %2</source>
        <translation>
            <numerusform>Broker %1 退出分区 %2 的 ISR</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>partition(s) %1</source>
        <translation>
            <numerusform>分区 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Broker %1 still believes that it leads partition 0, but the cluster has chosen broker %2.</source>
        <translation>Broker %1 仍自认为是分区 0 的 Leader，但集群已选出 Broker %2。</translation>
    </message>
    <message>
        <source>The group %1 has no coordinator: it can neither commit nor rejoin.</source>
        <translation>消费组 %1 没有协调器：既无法提交，也无法重新加入。</translation>
    </message>
    <message>
        <source>Writes go on, but %1 is not committing its offsets.</source>
        <translation>写入仍在继续，但 %1 没有提交偏移量。</translation>
    </message>
    <message>
        <source>No active controller is known. Writes go on, but without one no failed leader is replaced.</source>
        <translation>没有已知的活动控制器。写入仍在继续，但没有控制器，出故障的 Leader 就不会被替换。</translation>
    </message>
    <message>
        <source>The cluster has no topics yet. A run makes one of its own.</source>
        <translation>集群还没有主题。运行会自行创建一个。</translation>
    </message>
    <message numerus="yes">
        <source>No leader for partition(s) %1: nothing can be written or read there.</source>
        <translation>
            <numerusform>分区 %1 没有 Leader：无法读写。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too few replicas are in sync for partition(s) %1. With min ISR %2, writes with acks=all are refused.</source>
        <translation>
            <numerusform>分区 %1 的同步副本太少。最小 ISR 为 %2，acks=all 的写入会被拒绝。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 have stalled for %2, although its ISR looks whole. There has been no election.</source>
        <translation>%1已停顿 %2，尽管其 ISR 看起来完整。没有发生选举。</translation>
    </message>
    <message>
        <source>%1 have stalled for %2.</source>
        <translation>%1已停顿 %2。</translation>
    </message>
    <message>
        <source>Writes of %1 to partition %2</source>
        <translation>%1 对分区 %2 的写入</translation>
    </message>
    <message>
        <source>Writes to partition %1</source>
        <translation>对分区 %1 的写入</translation>
    </message>
    <message>
        <source>Every partition of this topic has a leader, and all its replicas are in sync.</source>
        <translation>此主题的每个分区都有 Leader，且所有副本均已同步。</translation>
    </message>
    <message>
        <source>The weakest partition of this topic has %1 of %2 replicas in sync.</source>
        <translation>此主题最薄弱的分区的 %2 个副本中有 %1 个已同步。</translation>
    </message>
    <message>
        <source>Offline: %1.</source>
        <translation>离线：%1。</translation>
    </message>
    <message>
        <source>Below min ISR, and taking no writes with acks=all: %1.</source>
        <translation>低于最小 ISR，不接受 acks=all 的写入：%1。</translation>
    </message>
    <message>
        <source>Stalled by a broker that does not answer: %1.</source>
        <translation>因 Broker 无响应而停顿：%1。</translation>
    </message>
    <message>
        <source>Groups without a coordinator: %1.</source>
        <translation>没有协调器的消费组：%1。</translation>
    </message>
    <message>
        <source>The brokers that answer are not yet up to date. These are the last roles that were seen.</source>
        <translation>有应答的 Broker 尚未更新到最新状态。这里是最后一次看到的角色。</translation>
    </message>
    <message>
        <source>Every broker is down: nothing can be written or read.</source>
        <translation>所有 Broker 都已宕机：无法写入，也无法读取。</translation>
    </message>
    <message>
        <source>No broker answers. These are the last roles that were seen.</source>
        <translation>没有 Broker 应答。这里是最后一次看到的角色。</translation>
    </message>
    <message>
        <source>Across the cluster, %1 of %2 partitions have a replica out of sync.</source>
        <translation>整个集群的 %2 个分区中，有 %1 个存在未同步的副本。</translation>
    </message>
    <message>
        <source>Every partition that this login sees has a leader, and all its replicas are in sync.</source>
        <translation>此登录可见的每个分区都有 Leader，且所有副本均已同步。</translation>
    </message>
    <message>
        <source>Every partition of every topic has a leader, and all its replicas are in sync.</source>
        <translation>所有主题的每个分区都有 Leader，且所有副本均已同步。</translation>
    </message>
    <message>
        <source>Writes go on; one more failure would stop them.</source>
        <translation>写入仍在继续；再出一次故障就会停止。</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1；另有 %2 个</translation>
    </message>
    <message>
        <source>the drill&apos;s topic</source>
        <translation>演练的主题</translation>
    </message>
    <message numerus="yes">
        <source>partition(s) %1 of %2</source>
        <translation>
            <numerusform>%2 的分区 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 partitions of %2</source>
        <translation>%2 的 %1 个分区</translation>
    </message>
    <message>
        <source>model-translated</source>
        <translation>模型翻译</translation>
    </message>
    <message>
        <source>controller %1</source>
        <translation>控制器 %1</translation>
    </message>
    <message>
        <source>brokers %1 and %2</source>
        <translation>Broker %1 和 %2</translation>
    </message>
    <message>
        <source>nodes %1 and %2</source>
        <translation>节点 %1 和 %2</translation>
    </message>
    <message>
        <source>leader of %1 of %2 partitions</source>
        <translation>%2 个分区中 %1 个的 Leader</translation>
    </message>
    <message>
        <source>No election was seen</source>
        <translation>未看到选举</translation>
    </message>
    <message>
        <source>There was no election in the drill&apos;s topic</source>
        <translation>演练的主题中没有发生选举</translation>
    </message>
    <message>
        <source>There was no election</source>
        <translation>没有发生选举</translation>
    </message>
    <message>
        <source>For %1, %2 could not send %3 records a second. Its latency and its errors in that time say nothing about the cluster. Lower the rate.</source>
        <translation>%2 有 %1 未能达到每秒 %3 条记录。这段时间的延迟和错误不能说明集群的情况。请降低速率。</translation>
    </message>
    <message>
        <source>A stop rule fired for %1: %2 reached %3, and the limit is %4. Every fault was told to heal.</source>
        <translation>%1 触发了停止规则：%2 达到 %3，上限为 %4。已下令解除所有故障。</translation>
    </message>
    <message>
        <source>This run ordered the undo.</source>
        <translation>本次运行下令撤销。</translation>
    </message>
    <message>
        <source>The fault had reached its planned length.</source>
        <translation>故障已达到计划的时长。</translation>
    </message>
    <message>
        <source>The host stopped hearing from the console.</source>
        <translation>主机不再收到控制台的消息。</translation>
    </message>
    <message>
        <source>It had ended early: something else restarted the broker or removed the fault.</source>
        <translation>它已提前结束：Broker 被其他途径重启，或故障被其他途径移除。</translation>
    </message>
    <message>
        <source>It had failed.</source>
        <translation>它注入失败了。</translation>
    </message>
    <message>
        <source>It was healed from outside this run.</source>
        <translation>它是在本次运行之外被解除的。</translation>
    </message>
    <message>
        <source>Its supervisor had started the broker again.</source>
        <translation>其进程管理器已重新启动该 Broker。</translation>
    </message>
    <message>
        <source>lost: nothing can be elected</source>
        <translation>失去：无法进行任何选举</translation>
    </message>
    <message>
        <source>holds, under a new controller</source>
        <translation>保持，由新控制器接任</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>Leaders that move</source>
        <translation>转移的 Leader</translation>
    </message>
    <message>
        <source>Leader crash</source>
        <translation>Leader 崩溃</translation>
    </message>
    <message>
        <source>Kill the leader of the application&apos;s first partition.</source>
        <translation>杀死应用第一个分区的 leader。</translation>
    </message>
    <message>
        <source>Silent leader</source>
        <translation>Leader 无响应</translation>
    </message>
    <message>
        <source>Isolate that leader, which closes no connection.</source>
        <translation>隔离该 leader，这不会关闭任何连接。</translation>
    </message>
    <message>
        <source>Coordinator crash</source>
        <translation>协调器崩溃</translation>
    </message>
    <message>
        <source>Kill the coordinator of the application&apos;s group.</source>
        <translation>杀死应用消费者组的协调器。</translation>
    </message>
    <message>
        <source>Lost acknowledgements</source>
        <translation>确认丢失</translation>
    </message>
    <message>
        <source>Have a leader store the application&apos;s writes, and lose its answers.</source>
        <translation>让 leader 存下应用的写入，但丢掉它的应答。</translation>
    </message>
    <message>
        <source>Below min ISR</source>
        <translation>低于最小 ISR</translation>
    </message>
    <message>
        <source>Have Kafka refuse the application&apos;s writes for 15 s.</source>
        <translation>让 Kafka 拒绝应用的写入 15 秒。</translation>
    </message>
    <message>
        <source>Application killed</source>
        <translation>应用被杀死</translation>
    </message>
    <message>
        <source>Kill the application, and start it again.</source>
        <translation>杀死应用，再重新启动。</translation>
    </message>
    <message>
        <source>Application paused</source>
        <translation>应用被暂停</translation>
    </message>
    <message>
        <source>Freeze the application until its group has dropped it.</source>
        <translation>冻结应用，直到其消费者组将它移除。</translation>
    </message>
    <message>
        <source>Stalled, with no controller</source>
        <translation>停滞（无控制器）</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Cut off from clients</source>
        <translation>与客户端断开</translation>
    </message>
    <message>
        <source>Lose their coordinator</source>
        <translation>失去协调器</translation>
    </message>
    <message>
        <source>Controller quorum</source>
        <translation>控制器仲裁</translation>
    </message>
    <message>
        <source>No broker is answering, so this rests on the last roles that were seen.</source>
        <translation>没有 Broker 响应，因此依据的是最后一次看到的角色。</translation>
    </message>
    <message>
        <source>It could not be seen which controllers are alive.</source>
        <translation>无法得知哪些控制器仍在运行。</translation>
    </message>
    <message>
        <source>ACLs may hide topics from this user, and those are not counted.</source>
        <translation>ACL 可能对此用户隐藏了部分主题，这些主题未计入。</translation>
    </message>
    <message>
        <source>Not every host could be asked for other consoles&apos; faults.</source>
        <translation>未能向所有主机询问其他控制台的故障。</translation>
    </message>
    <message>
        <source>A broker that does not answer this console counts as down.</source>
        <translation>不应答此控制台的 Broker 被视为已宕机。</translation>
    </message>
    <message>
        <source>The brokers&apos; session timeout could not be read. A short one lets the next controller fence them all.</source>
        <translation>无法读取 Broker 的会话超时。如果它很短，下一个控制器可能会屏蔽所有 Broker。</translation>
    </message>
    <message>
        <source>Min ISR could not be read for every topic.</source>
        <translation>并非每个主题的最小 ISR 都能读取。</translation>
    </message>
    <message>
        <source>What this fault does is not known; it is taken to bring the node down.</source>
        <translation>此故障的效果未知；假定它会使节点宕机。</translation>
    </message>
    <message>
        <source>broker.session.timeout.ms is so short that every broker may be fenced before it has found the new controller.</source>
        <translation>broker.session.timeout.ms 太短，每个 Broker 都可能在找到新控制器之前被屏蔽。</translation>
    </message>
    <message>
        <source>When the quorum returns, brokers may be fenced, and any partition offline, for a moment.</source>
        <translation>仲裁恢复时，Broker 可能被短暂屏蔽，任何分区都可能短暂离线。</translation>
    </message>
    <message>
        <source>This is the worst case: whether replicas fall behind depends on the load and the fault&apos;s length.</source>
        <translation>这是最坏情况：副本是否落后取决于负载和故障时长。</translation>
    </message>
    <message>
        <source>Check the value of %1.</source>
        <translation>请检查 %1 的值。</translation>
    </message>
    <message>
        <source>No answer was given to &quot;%1&quot;</source>
        <translation>“%1”未得到回答</translation>
    </message>
    <message>
        <source>Where nobody can be asked, name an environment variable with &quot;%1&quot; in the profile.</source>
        <translation>无法询问时，请在连接配置中用“%1”指定环境变量。</translation>
    </message>
    <message>
        <source>ssh cannot use the login for &quot;%1&quot;: %2</source>
        <translation>ssh 无法使用“%1”的登录信息：%2</translation>
    </message>
    <message>
        <source>Correct the profile, or the SSH configuration.</source>
        <translation>请更正连接配置或 SSH 配置。</translation>
    </message>
    <message>
        <source>The jump hosts for &quot;%1&quot; go round in a circle, or are more than %2.</source>
        <translation>“%1”的跳板机形成了循环，或超过 %2 台。</translation>
    </message>
    <message>
        <source>Set &quot;ProxyJump none&quot; for the first of them.</source>
        <translation>请为其中第一台设置“ProxyJump none”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a jump host.</source>
        <translation>“%1”不是有效的跳板机。</translation>
    </message>
    <message>
        <source>Write it as user@host:port.</source>
        <translation>请写成 user@host:port。</translation>
    </message>
    <message>
        <source>Cannot reach %1 over SSH: %2.</source>
        <translation>无法通过 SSH 访问 %1：%2。</translation>
    </message>
    <message>
        <source>Check the node&apos;s SSH host and port in the profile, and that sshd is running.</source>
        <translation>请检查连接配置中该节点的 SSH 主机和端口，并确认 sshd 正在运行。</translation>
    </message>
    <message>
        <source>the jump host %1 did not connect us</source>
        <translation>跳板机 %1 未能转接连接</translation>
    </message>
    <message>
        <source>The host key of %1 is revoked (%2).</source>
        <translation>%1 的主机密钥已被吊销（%2）。</translation>
    </message>
    <message>
        <source>Give that host a new key.</source>
        <translation>请为该主机更换密钥。</translation>
    </message>
    <message>
        <source>The host key of %1 has changed: it is now %2. Someone may be listening in.</source>
        <translation>%1 的主机密钥已改变：现为 %2。可能有人在窃听。</translation>
    </message>
    <message>
        <source>If the change is known to be right, remove the old key from %1 with ssh-keygen -R.</source>
        <translation>如果确知此变更无误，请用 ssh-keygen -R 从 %1 中删除旧密钥。</translation>
    </message>
    <message>
        <source>The host key of %1 is not known (%2).</source>
        <translation>%1 的主机密钥未知（%2）。</translation>
    </message>
    <message>
        <source>Trust it, and add it to %1?</source>
        <translation>是否信任它，并添加到 %1？</translation>
    </message>
    <message>
        <source>Check that fingerprint, then accept it at a prompt or add the key to %1.</source>
        <translation>请核对该指纹，然后在提示时接受，或将密钥添加到 %1。</translation>
    </message>
    <message>
        <source>Try &quot;ssh %1&quot;, which logs in the same way.</source>
        <translation>请尝试“ssh %1”，它的登录方式相同。</translation>
    </message>
    <message>
        <source>The SSH login %1 asks a question that got no answer: %2</source>
        <translation>SSH 登录 %1 提出的问题未得到回答：%2</translation>
    </message>
    <message>
        <source>Answer it at a terminal or in the window. Where nobody can be asked, name the password with &quot;password_env&quot; in the profile, or keep a master connection of ssh open.</source>
        <translation>请在终端或窗口中回答。若无人可问，请在连接配置中用“password_env”指定密码，或保持一个 ssh 主连接。</translation>
    </message>
    <message>
        <source>The SSH login %1 was refused: %2</source>
        <translation>SSH 登录 %1 被拒绝：%2</translation>
    </message>
    <message>
        <source>The SSH connection to %1 failed: %2.</source>
        <translation>到 %1 的 SSH 连接失败：%2。</translation>
    </message>
    <message>
        <source>Check the network, and that it is sshd that listens on that port.</source>
        <translation>请检查网络，并确认监听该端口的是 sshd。</translation>
    </message>
    <message>
        <source>The SSH login %1 was refused: there is no key that it takes.</source>
        <translation>SSH 登录 %1 被拒绝：没有对方接受的密钥。</translation>
    </message>
    <message>
        <source>The SSH login %1 was refused: it does not take the key %2.</source>
        <translation>SSH 登录 %1 被拒绝：对方不接受密钥 %2。</translation>
    </message>
    <message>
        <source>Check &quot;user&quot; and &quot;key&quot; in the profile, and that user&apos;s authorized_keys.</source>
        <translation>请检查连接配置中的“user”和“key”，以及该用户的 authorized_keys。</translation>
    </message>
    <message>
        <source>SSH password for %1:</source>
        <translation>%1 的 SSH 密码：</translation>
    </message>
    <message>
        <source>The SSH login %1 was refused: the password is wrong.</source>
        <translation>SSH 登录 %1 被拒绝：密码错误。</translation>
    </message>
    <message>
        <source>Passphrase for the key %1:</source>
        <translation>密钥 %1 的口令：</translation>
    </message>
    <message>
        <source>The passphrase for the key %1 is wrong.</source>
        <translation>密钥 %1 的口令错误。</translation>
    </message>
    <message>
        <source>%1 is not a private key that can be read.</source>
        <translation>%1 不是可读取的私钥。</translation>
    </message>
    <message>
        <source>Name the private key, not the .pub file, in OpenSSH&apos;s or PEM format.</source>
        <translation>请指定 OpenSSH 或 PEM 格式的私钥，而不是 .pub 文件。</translation>
    </message>
    <message>
        <source>%1 is not root and cannot use sudo: %2</source>
        <translation>%1 不是 root，也无法使用 sudo：%2</translation>
    </message>
    <message>
        <source>Let that user run sh through sudo, without &quot;requiretty&quot;, or log in as root.</source>
        <translation>请允许该用户通过 sudo 运行 sh（不带“requiretty”），或以 root 登录。</translation>
    </message>
    <message>
        <source>sudo password for %1:</source>
        <translation>%1 的 sudo 密码：</translation>
    </message>
    <message>
        <source>The sudo password for %1 is wrong.</source>
        <translation>%1 的 sudo 密码错误。</translation>
    </message>
    <message>
        <source>A command on %1 ended without a result. %2</source>
        <translation>%1 上的命令已结束，但没有返回结果。%2</translation>
    </message>
    <message>
        <source>Check that this login gets a shell.</source>
        <translation>请确认此账号登录后能获得 shell。</translation>
    </message>
    <message>
        <source>is never answered</source>
        <translation>从不会收到应答</translation>
    </message>
    <message>
        <source>elects the leaders</source>
        <translation>选举 Leader</translation>
    </message>
    <message>
        <source>none is known to be active</source>
        <translation>未发现活动控制器</translation>
    </message>
    <message>
        <source>Producer %1</source>
        <translation>生产者 %1</translation>
    </message>
    <message>
        <source>%1 refused</source>
        <translation>%1 条被拒绝</translation>
    </message>
    <message>
        <source>%1 timed out</source>
        <translation>%1 条超时</translation>
    </message>
    <message>
        <source>Consumer %1</source>
        <translation>消费者 %1</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>已读取 %1</translation>
    </message>
    <message>
        <source>commits to broker %1</source>
        <translation>向 Broker %1 提交</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>replication</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>heartbeats</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>nothing moves</source>
        <translation>没有流动</translation>
    </message>
    <message>
        <source>bad network</source>
        <translation>网络不良</translation>
    </message>
    <message>
        <source>cut by the fault</source>
        <translation>被故障切断</translation>
    </message>
    <message>
        <source>Timeline: %1</source>
        <translation>时间线：%1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>The lanes show the partitions that were hit hardest.</source>
        <translation>各泳道显示的是受影响最重的分区。</translation>
    </message>
    <message>
        <source>Latency is the time from a record&apos;s scheduled send to its acknowledgement. It is drawn at the scheduled time.</source>
        <translation>延迟是从记录的计划发送时间到获得确认的时间，绘制在计划发送的时刻。</translation>
    </message>
    <message>
        <source>These figures, and the costs below, are of the probes that ran beside the streams.</source>
        <translation>这些数据和下文的代价，来自与事件流同时运行的探针。</translation>
    </message>
    <message>
        <source>Only the worst outage is about your topics. The other figures, lost and duplicated too, are of brokerdrill&apos;s probes, which write to a topic of their own.</source>
        <translation>只有“最严重的中断”针对你的主题。其余指标（包括丢失和重复）来自 brokerdrill 的探针，它们写入自己的主题。</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>做了什么</translation>
    </message>
    <message>
        <source>What it cost</source>
        <translation>代价如何</translation>
    </message>
    <message>
        <source>What this run showed</source>
        <translation>本次运行说明了什么</translation>
    </message>
    <message>
        <source>Recovery project</source>
        <translation>恢复项目</translation>
    </message>
    <message>
        <source>Game day</source>
        <translation>演练日</translation>
    </message>
    <message>
        <source>Kafka failure drills</source>
        <translation>Kafka 故障演练</translation>
    </message>
    <message>
        <source>Cluster %1 · %2</source>
        <translation>集群 %1 · %2</translation>
    </message>
    <message>
        <source>The author&apos;s conclusion</source>
        <translation>作者的结论</translation>
    </message>
    <message>
        <source>Action items</source>
        <translation>行动项</translation>
    </message>
    <message>
        <source>Latency is the time from a record&apos;s scheduled send until it came out of the application. It is drawn at the scheduled time.</source>
        <translation>延迟是从记录的计划发送时刻到它从应用输出的时间，绘制在计划时刻处。</translation>
    </message>
    <message>
        <source>What the probes and watches saw</source>
        <translation>探针和观察对象的情况</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>第 %1 次运行：%2</translation>
    </message>
    <message>
        <source>Of %1 runs: %2 passed, %3 failed, %4 inconclusive.</source>
        <translation>共 %1 次运行：%2 次通过，%3 次未通过，%4 次无定论。</translation>
    </message>
    <message>
        <source>Kafka failure drill</source>
        <translation>Kafka 故障演练</translation>
    </message>
    <message>
        <source>Kafka application trial</source>
        <translation>Kafka 应用测试</translation>
    </message>
    <message>
        <source>Two runs compared</source>
        <translation>两次运行对比</translation>
    </message>
    <message>
        <source>Time counts from each run&apos;s first fault.</source>
        <translation>时间从各次运行的第一个故障算起。</translation>
    </message>
    <message>
        <source>Readiness of %1</source>
        <translation>%1 的就绪检查</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>The format of &quot;%1&quot; cannot be told from its name, or does not suit what is exported.</source>
        <translation>无法从名称判断“%1”的格式，或该格式不适用于要导出的内容。</translation>
    </message>
    <message>
        <source>End it in one of: .%1.</source>
        <translation>请使用以下扩展名之一：.%1。</translation>
    </message>
    <message>
        <source>All topics: leads %1 of %2, all in sync</source>
        <translation>所有主题：Leader %1/%2，全部同步</translation>
    </message>
    <message>
        <source>All topics: leads %1 of %2</source>
        <translation>所有主题：Leader %1/%2</translation>
    </message>
    <message>
        <source>All topics: leads %1; %2 of %3 out of sync</source>
        <translation>所有主题：Leader %1 个；%2/%3 未同步</translation>
    </message>
    <message>
        <source>Leads %1; %2 out of sync</source>
        <translation>Leader %1 个；%2 个未同步</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>恢复中</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>解除中</translation>
    </message>
    <message>
        <source>%1 %2 ago</source>
        <translation>%1（%2 前）</translation>
    </message>
    <message numerus="yes">
        <source>was leader of partition(s) %1</source>
        <translation>
            <numerusform>曾是分区 %1 的 Leader</numerusform>
        </translation>
    </message>
    <message>
        <source>the cluster still lists it as live</source>
        <translation>集群仍将其列为存活</translation>
    </message>
    <message>
        <source>elected %1 ago</source>
        <translation>%1 前当选</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>可用区 %1</translation>
    </message>
    <message>
        <source>voter, 1 of %1</source>
        <translation>投票者，共 %1 个</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>纪元 %1</translation>
    </message>
    <message>
        <source>Active controller</source>
        <translation>活动控制器</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Coordinator: %1</source>
        <translation>协调器：%1</translation>
    </message>
    <message>
        <source>Coordinator of %1 groups</source>
        <translation>%1 个消费组的协调器</translation>
    </message>
    <message numerus="yes">
        <source>log folder offline: %n replica(s)</source>
        <translation>
            <numerusform>日志目录离线：%n 个副本</numerusform>
        </translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Longest latency</source>
        <translation>最大延迟</translation>
    </message>
    <message>
        <source>Acknowledgements, as a share of the rate</source>
        <translation>确认数占发送速率的比例</translation>
    </message>
    <message>
        <source>fault, or start</source>
        <translation>故障或起点</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>With acks=0 there is no acknowledgement to time.</source>
        <translation>acks=0 时没有确认，无从计时。</translation>
    </message>
    <message>
        <source>Errors/s</source>
        <translation>错误/s</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>无错误</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>not observed</source>
        <translation>未观测</translation>
    </message>
    <message>
        <source>list its ACLs, which may hide topics</source>
        <translation>列出可能隐藏主题的 ACL</translation>
    </message>
    <message>
        <source>show every topic</source>
        <translation>显示所有主题</translation>
    </message>
    <message>
        <source>Describe on all topics</source>
        <translation>所有主题的 Describe 权限</translation>
    </message>
    <message>
        <source>Heal %1</source>
        <translation>解除 %1 的故障</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a way to reach node %2.</source>
        <translation>“%1”不是连接节点 %2 的可用方式。</translation>
    </message>
    <message>
        <source>one fault cannot be aimed at applications and at nodes.</source>
        <translation>一个故障不能同时针对应用和节点。</translation>
    </message>
    <message>
        <source>Write two steps.</source>
        <translation>请写成两个步骤。</translation>
    </message>
    <message>
        <source>this fault is for nodes.</source>
        <translation>此故障只适用于节点。</translation>
    </message>
    <message>
        <source>For an application, choose kill, stop or pause.</source>
        <translation>对应用请选择 kill、stop 或 pause。</translation>
    </message>
    <message>
        <source>an application is always started by the run.</source>
        <translation>应用总是由本次运行启动。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The report&apos;s title, in place of the drill&apos;s.</source>
        <translation>报告的标题，用于取代演练的标题。</translation>
    </message>
    <message>
        <source>The report&apos;s author.</source>
        <translation>报告的作者。</translation>
    </message>
    <message>
        <source>What you conclude from the run.</source>
        <translation>你从本次运行得出的结论。</translation>
    </message>
    <message>
        <source>Add an action item. May be repeated.</source>
        <translation>添加一个行动项。可重复指定。</translation>
    </message>
    <message>
        <source>Remove the earlier action items.</source>
        <translation>移除之前的行动项。</translation>
    </message>
    <message>
        <source>Add a note, with today&apos;s date. May be repeated.</source>
        <translation>添加一条备注，并附上今天的日期。可重复指定。</translation>
    </message>
    <message>
        <source>Nothing was changed. &quot;brokerdrill annotate --help&quot; lists what can be added.</source>
        <translation>未作任何更改。“brokerdrill annotate --help”会列出可添加的内容。</translation>
    </message>
    <message>
        <source>Added to %1. Its measurements are as they were.</source>
        <translation>已添加到 %1。其测量结果保持不变。</translation>
    </message>
    <message>
        <source>This run recorded the leaders of its own topic only.</source>
        <translation>本次运行只记录了自身主题的 Leader。</translation>
    </message>
    <message>
        <source>The run was on another cluster than &quot;%1&quot;.</source>
        <translation>该运行不是在集群“%1”上进行的。</translation>
    </message>
    <message>
        <source>Try again once every broker is back in sync.</source>
        <translation>请等所有 Broker 重新同步后再试。</translation>
    </message>
    <message>
        <source>its address is not known</source>
        <translation>其地址未知</translation>
    </message>
    <message>
        <source>The round did not get to its end.</source>
        <translation>本轮没有进行到结束。</translation>
    </message>
    <message>
        <source>A fault was not verified, or ended early.</source>
        <translation>有故障未经验证，或提前结束。</translation>
    </message>
    <message>
        <source>The run ended before this round.</source>
        <translation>运行在本轮之前就已结束。</translation>
    </message>
    <message>
        <source>The Java probe and the sample shop could not be compiled: %1</source>
        <translation>无法编译 Java 探针和示例商店：%1</translation>
    </message>
    <message>
        <source>Install a JDK, for example with &quot;sudo apt install default-jdk-headless&quot;.</source>
        <translation>请安装 JDK，例如使用 &quot;sudo apt install default-jdk-headless&quot;。</translation>
    </message>
    <message>
        <source>A line of the environment has no name and value.</source>
        <translation>环境变量中有一行缺少名称和值。</translation>
    </message>
    <message>
        <source>Write each as NAME=value.</source>
        <translation>每行请写成 NAME=value。</translation>
    </message>
    <message>
        <source>The trial needs a title, an input and an output.</source>
        <translation>测试需要标题、输入和输出。</translation>
    </message>
    <message>
        <source>Fill them in.</source>
        <translation>请填写这些内容。</translation>
    </message>
    <message>
        <source>The application would not learn the name that the run gives the topic %1.</source>
        <translation>应用将无法得知本次运行为主题 %1 起的名称。</translation>
    </message>
    <message>
        <source>Put %1 into its command or its environment, or use topics that exist.</source>
        <translation>请把 %1 放入其命令或环境变量，或使用已有的主题。</translation>
    </message>
    <message>
        <source>Reset clients&apos; connections</source>
        <translation>重置客户端连接</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>已重置</translation>
    </message>
    <message>
        <source>Reset the clients&apos; connections to %1</source>
        <translation>重置客户端到 %1 的连接</translation>
    </message>
    <message>
        <source>Every client&apos;s connection is closed, once, as by a load balancer. What was not answered is sent again.</source>
        <translation>每个客户端的连接都被关闭一次，如同负载均衡器所为。未得到应答的请求会被重发。</translation>
    </message>
    <message>
        <source>The producer &quot;%1&quot; did not get ready in time.</source>
        <translation>生产者 &quot;%1&quot; 未能及时就绪。</translation>
    </message>
    <message>
        <source>Check that __transaction_state exists or can be created.</source>
        <translation>请检查 __transaction_state 是否存在或能否创建。</translation>
    </message>
    <message>
        <source>Its client must print &quot;ready&quot;, and flush its output.</source>
        <translation>其客户端必须输出 &quot;ready&quot; 并刷新输出。</translation>
    </message>
    <message>
        <source>Check the probe&apos;s &quot;client&quot; and &quot;config&quot;.</source>
        <translation>请检查探针的 &quot;client&quot; 和 &quot;config&quot;。</translation>
    </message>
    <message>
        <source>The client %1 %2.</source>
        <translation>客户端 %1 %2。</translation>
    </message>
    <message>
        <source>The producer cannot use transactions: %1.</source>
        <translation>生产者无法使用事务：%1。</translation>
    </message>
    <message>
        <source>It needs the right to write to transactional ids that start with brokerdrill-.</source>
        <translation>它需要对以 brokerdrill- 开头的事务 ID 的写权限。</translation>
    </message>
    <message>
        <source>a pipeline has one output.</source>
        <translation>一条管道只有一个输出。</translation>
    </message>
    <message>
        <source>Give it either &quot;out&quot;, a topic, or &quot;sink&quot;, a command that lists the results.</source>
        <translation>请给出 &quot;out&quot;（一个主题）或 &quot;sink&quot;（列出结果的命令）。</translation>
    </message>
    <message>
        <source>this is the input, in which every record would be found.</source>
        <translation>这是输入，每条记录都能在其中找到。</translation>
    </message>
    <message>
        <source>Name the topic that the application writes to.</source>
        <translation>请指定应用写入的主题。</translation>
    </message>
    <message>
        <source>the records would have no id to follow them by.</source>
        <translation>记录将没有可供跟踪的 ID。</translation>
    </message>
    <message>
        <source>Put {id} into the value or the key.</source>
        <translation>请把 {id} 放入值或键中。</translation>
    </message>
    <message>
        <source>the drill has no application &quot;%1&quot;.</source>
        <translation>演练中没有应用 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Pipeline &quot;%1&quot;</source>
        <translation>管道 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 (pipeline)</source>
        <translation>%1（管道）</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>delivered</source>
        <translation>已送达</translation>
    </message>
    <message>
        <source>stalled for %1</source>
        <translation>停顿 %1</translation>
    </message>
    <message>
        <source>It stalled for %1.</source>
        <translation>它停顿了 %1。</translation>
    </message>
    <message>
        <source>The pipeline &quot;%3&quot; delivers again after %1, on %2</source>
        <translation>管道 &quot;%3&quot; 在 %1 后恢复送达，位于%2</translation>
    </message>
    <message>
        <source>%3 had delivered nothing from %2.</source>
        <translation>%3 没有送达来自%2的任何记录。</translation>
    </message>
    <message>
        <source>The pipeline &quot;%1&quot; delivers the records of only %2 of its input&apos;s %3 partitions.</source>
        <translation>管道 &quot;%1&quot; 只送达了其输入 %3 个分区中 %2 个的记录。</translation>
    </message>
    <message>
        <source>Check that the application reads them all.</source>
        <translation>请检查应用是否读取了全部分区。</translation>
    </message>
    <message>
        <source>The output of the pipeline &quot;%1&quot; has results, but none with a record&apos;s id.</source>
        <translation>管道 &quot;%1&quot; 的输出中有结果，但都不带记录的 ID。</translation>
    </message>
    <message>
        <source>Put {id} into a field of &quot;value&quot; that the application passes on as text, in a key, a value or a header.</source>
        <translation>请把 {id} 放入 &quot;value&quot; 中会被应用以文本形式传到键、值或消息头里的字段。</translation>
    </message>
    <message>
        <source>Nothing came out of the pipeline &quot;%1&quot;.</source>
        <translation>管道 &quot;%1&quot; 没有任何输出。</translation>
    </message>
    <message>
        <source>Check that the application reads &quot;in&quot;, accepts what &quot;value&quot; makes, and commits its output.</source>
        <translation>请检查应用是否读取 &quot;in&quot;、接受 &quot;value&quot; 生成的内容，并提交其输出。</translation>
    </message>
    <message>
        <source>Kafka refuses the records for %1: %2.</source>
        <translation>Kafka 拒绝了发往 %1 的记录：%2。</translation>
    </message>
    <message>
        <source>Check this client&apos;s right to write there. A compacted topic needs a &quot;key&quot;.</source>
        <translation>请检查此客户端的写权限。压缩主题需要 &quot;key&quot;。</translation>
    </message>
    <message>
        <source>It answers requests before Kafka has acknowledged. Wait for the send&apos;s result, with acks=all.</source>
        <translation>它在 Kafka 确认之前就应答请求。请使用 acks=all 并等待发送结果。</translation>
    </message>
    <message>
        <source>It commits offsets before it has written. Set enable.auto.commit=false, and commit after the write is acknowledged.</source>
        <translation>它在写入之前就提交位移。请设置 enable.auto.commit=false，并在写入得到确认后再提交。</translation>
    </message>
    <message>
        <source>It writes with acks below all, or ignores a failed send. Set acks=all, and check each send&apos;s result.</source>
        <translation>它写入时 acks 低于 all，或忽略了发送失败。请设置 acks=all，并检查每次发送的结果。</translation>
    </message>
    <message>
        <source>It ignores a failed send. Check each send&apos;s result, and commit offsets only after it.</source>
        <translation>它忽略了发送失败。请检查每次发送的结果，之后再提交位移。</translation>
    </message>
    <message>
        <source>It repeats what it had not committed. Use transactions or drop duplicates by id; or declare &quot;delivery: at-least-once&quot;.</source>
        <translation>它重复处理了尚未提交的内容。请使用事务或按 ID 去重；或声明 &quot;delivery: at-least-once&quot;。</translation>
    </message>
    <message>
        <source>It sends again what was already stored. Set enable.idempotence=true, and leave retries to the client.</source>
        <translation>它重发了已存储的内容。请设置 enable.idempotence=true，并把重试交给客户端。</translation>
    </message>
    <message>
        <source>The group waits for the dead member&apos;s session to end. Set group.instance.id, or lower session.timeout.ms.</source>
        <translation>消费者组在等待已死成员的会话结束。请设置 group.instance.id，或调低 session.timeout.ms。</translation>
    </message>
    <message>
        <source>The client waits long for a silent broker. Lower request.timeout.ms, or librdkafka&apos;s socket.timeout.ms.</source>
        <translation>客户端对无响应的 broker 等待过久。请调低 request.timeout.ms，或 librdkafka 的 socket.timeout.ms。</translation>
    </message>
    <message>
        <source>Its consumer has stopped, most likely on an exception. Catch it, and go on from the committed offsets.</source>
        <translation>其消费者已停止，很可能是因为异常。请捕获异常，并从已提交的位移继续。</translation>
    </message>
    <message>
        <source>This happened before any fault. Check that the application makes exactly one result of each record.</source>
        <translation>这发生在任何故障之前。请检查应用是否对每条记录恰好产生一个结果。</translation>
    </message>
    <message>
        <source>It accepts no more requests. Replace a producer that has failed, and give each send a timeout.</source>
        <translation>它不再接受请求。请替换已失效的生产者，并为每次发送设置超时。</translation>
    </message>
    <message>
        <source>The application %1 %2.</source>
        <translation>应用 %1 %2。</translation>
    </message>
    <message>
        <source>Waiting for the pipeline %1 to catch up</source>
        <translation>正在等待管道 %1 追上进度</translation>
    </message>
    <message>
        <source>The pipeline %1 did not catch up, so the trial cannot go on.</source>
        <translation>管道 %1 没有追上进度，测试无法继续。</translation>
    </message>
    <message>
        <source>Lower its rate, and check that its input takes records and its output can be read.</source>
        <translation>请降低其速率，并检查其输入能否写入、输出能否读取。</translation>
    </message>
    <message>
        <source>The application is stuck, so the trial cannot go on.</source>
        <translation>应用卡住了，测试无法继续。</translation>
    </message>
    <message>
        <source>Starting it again did not help. Look at the end of its output, in the report.</source>
        <translation>重新启动也没有帮助。请在报告中查看其输出的末尾。</translation>
    </message>
    <message>
        <source>Start it again, and hold the other rounds with --only.</source>
        <translation>请重新启动它，再用 --only 进行其余各轮。</translation>
    </message>
    <message>
        <source>Preparing %1</source>
        <translation>正在准备 %1</translation>
    </message>
    <message>
        <source>The application %1 %2 before it got to work.</source>
        <translation>应用 %1 在开始工作之前就%2。</translation>
    </message>
    <message>
        <source>Check its command and its environment. It must stay in the foreground.</source>
        <translation>请检查其命令和环境变量。它必须在前台运行。</translation>
    </message>
    <message>
        <source>The last lines of %1: %2</source>
        <translation>%1 的最后几行输出：%2</translation>
    </message>
    <message>
        <source>The application %1 has exited, or is under a fault already.</source>
        <translation>应用 %1 已退出，或已处于故障中。</translation>
    </message>
    <message>
        <source>The signal had no effect within %1.</source>
        <translation>信号在 %1 内没有生效。</translation>
    </message>
    <message>
        <source>the drill has no consumer.</source>
        <translation>演练中没有消费者。</translation>
    </message>
    <message>
        <source>Add one under &quot;consumers&quot;.</source>
        <translation>请在 &quot;consumers&quot; 下添加一个。</translation>
    </message>
    <message numerus="yes">
        <source>Give the group of %1 %n member(s).</source>
        <translation>
            <numerusform>让 %1 的消费者组有 %n 个成员。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give each consumer&apos;s group %n member(s).</source>
        <translation>
            <numerusform>让每个消费者的组有 %n 个成员。</numerusform>
        </translation>
    </message>
    <message>
        <source>The application reads in no consumer group that could be found.</source>
        <translation>没有找到应用所在的消费者组。</translation>
    </message>
    <message>
        <source>The application writes to no topic.</source>
        <translation>应用不写入任何主题。</translation>
    </message>
    <message>
        <source>The min ISR of %1 is 1, or could not be read.</source>
        <translation>%1 的最小 ISR 为 1，或无法读取。</translation>
    </message>
    <message>
        <source>It would stop all writes to %1, which the run did not make. Allow that with --allow below-min-isr.</source>
        <translation>这会使发往 %1 的所有写入停止，而该主题不是本次运行创建的。请用 --allow below-min-isr 允许。</translation>
    </message>
    <message>
        <source>The run did not start the application, so it cannot reach its process.</source>
        <translation>应用不是由本次运行启动的，因此无法操作其进程。</translation>
    </message>
    <message>
        <source>The group still had its members after %1.</source>
        <translation>%1 之后消费者组的成员仍在。</translation>
    </message>
    <message>
        <source>a round needs an application to judge.</source>
        <translation>每一轮都需要一个被评判的应用。</translation>
    </message>
    <message>
        <source>Add &quot;pipelines&quot; or &quot;requests&quot;.</source>
        <translation>请添加 &quot;pipelines&quot; 或 &quot;requests&quot;。</translation>
    </message>
    <message>
        <source>%1 already exists, and is not a profile of containers.</source>
        <translation>%1 已存在，且不是容器的连接配置。</translation>
    </message>
    <message>
        <source>A helper container will share the network of %1. It has the right NET_ADMIN, and can read the files of the engine&apos;s host, whose programs it runs.</source>
        <translation>一个辅助容器将共用 %1 的网络。它拥有 NET_ADMIN 权限，可以读取引擎主机的文件，并运行该主机的程序。</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 报告：%2</translation>
    </message>
    <message>
        <source>This user needs the right to the engine&apos;s socket: join the group &quot;docker&quot; and log in again, or use rootless Docker.</source>
        <translation>此用户需要访问引擎套接字的权限：请加入“docker”组后重新登录，或使用 rootless Docker。</translation>
    </message>
    <message>
        <source>This user needs the right to the engine&apos;s socket.</source>
        <translation>此用户需要访问引擎套接字的权限。</translation>
    </message>
    <message>
        <source>Start the engine. &quot;%1 ps&quot; must work for this user.</source>
        <translation>请启动引擎。此用户必须能运行“%1 ps”。</translation>
    </message>
    <message>
        <source>Let this user run sh through sudo without a password, or remove &quot;sudo&quot; from the profile.</source>
        <translation>请允许此用户免密码通过 sudo 运行 sh，或从连接配置中去掉 &quot;sudo&quot;。</translation>
    </message>
    <message numerus="yes">
        <source>%n topic(s)</source>
        <translation>
            <numerusform>%n 个主题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n 个消费者组</numerusform>
        </translation>
    </message>
    <message>
        <source>The run %1 died, and left %2.</source>
        <translation>运行 %1 意外终止，留下了 %2。</translation>
    </message>
    <message>
        <source>The run %1 has %2. It kept them on purpose, or is from another machine and may still be going.</source>
        <translation>运行 %1 有 %2。它们是有意保留的，或者该运行来自另一台机器且可能仍在进行。</translation>
    </message>
    <message>
        <source>Producers had been told that they were safe, even with acks=all.</source>
        <translation>生产者曾被告知这些记录是安全的，即使用了 acks=all。</translation>
    </message>
    <message>
        <source>Those sent with acks=0 or 1 are not sent again. Those with acks=all were never acknowledged.</source>
        <translation>用 acks=0 或 1 发送的不会重发。用 acks=all 发送的从未被确认。</translation>
    </message>
    <message>
        <source>or more records on broker %1 are missing on the new leader, broker %2</source>
        <translation>条或更多记录在 Broker %1 上，而新 Leader（Broker %2）没有</translation>
    </message>
    <message>
        <source>Broker %1 still believes that it leads, and takes writes. It will have to truncate them all.</source>
        <translation>Broker %1 仍自认为是 Leader，并在接受写入。它将不得不把这些全部截断。</translation>
    </message>
    <message>
        <source>The logs have diverged. When broker %1 comes back, it will have to truncate them.</source>
        <translation>日志已经分叉。Broker %1 回来后必须截断这些记录。</translation>
    </message>
    <message>
        <source>or more records are destroyed: broker %1 truncated its log to match the leader&apos;s</source>
        <translation>条或更多记录被销毁：Broker %1 截断了日志，以与 Leader 一致</translation>
    </message>
    <message>
        <source>or so acknowledged records have only one copy, on broker %1</source>
        <translation>条左右已确认的记录只有一份，在 Broker %1 上</translation>
    </message>
    <message>
        <source>The partition has no leader. Nothing is lost unless another replica is elected.</source>
        <translation>该分区没有 Leader。只要不选出其他副本，就不会丢失。</translation>
    </message>
    <message>
        <source>It is all of the ISR, so acks=all waits for nobody else.</source>
        <translation>它就是整个 ISR，所以 acks=all 不再等待其他副本。</translation>
    </message>
    <message>
        <source>That broker is down. If another replica is elected, they are lost.</source>
        <translation>该 Broker 已宕机。如果选出其他副本，这些记录就会丢失。</translation>
    </message>
    <message numerus="yes">
        <source>acknowledged record(s) lost, as predicted</source>
        <translation>
            <numerusform>条已确认的记录丢失，与预测一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>acknowledged record(s) lost</source>
        <translation>
            <numerusform>条已确认的记录丢失</numerusform>
        </translation>
    </message>
    <message>
        <source>Each was looked for in the log by its id. By producer, %1.</source>
        <translation>每条记录都按 ID 在日志中查找过。按生产者：%1。</translation>
    </message>
    <message>
        <source>some may be lost</source>
        <translation>可能有丢失</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>%1 has different settings for each of these: %2.</source>
        <translation>%1 对以下各项有不同的配置：%2。</translation>
    </message>
    <message>
        <source>Choose one with --profile NAME.</source>
        <translation>请用 --profile NAME 选择一个。</translation>
    </message>
    <message>
        <source>%1 has no settings for &quot;%2&quot;.</source>
        <translation>%1 中没有“%2”的配置。</translation>
    </message>
    <message>
        <source>its profiles are given with parentheses, which are not read.</source>
        <translation>其 profile 表达式含有括号，无法读取。</translation>
    </message>
    <message>
        <source>Copy the settings that you mean into a file of their own.</source>
        <translation>请把所需的配置复制到单独的文件中。</translation>
    </message>
    <message>
        <source>The settings are those of the profile %1.</source>
        <translation>采用的是 profile %1 的配置。</translation>
    </message>
    <message>
        <source>There are others for: %1.</source>
        <translation>另有以下配置：%1。</translation>
    </message>
    <message>
        <source>%1 is taken from this environment.</source>
        <translation>%1 取自当前环境。</translation>
    </message>
    <message>
        <source>%1 is not set here, so its default is taken.</source>
        <translation>此处未设置 %1，因此采用其默认值。</translation>
    </message>
    <message>
        <source>its placeholders refer to each other without end.</source>
        <translation>其占位符循环引用。</translation>
    </message>
    <message>
        <source>Put the value in its place.</source>
        <translation>请直接填入值。</translation>
    </message>
    <message>
        <source>The settings are those of the cluster %1.</source>
        <translation>采用的是集群 %1 的配置。</translation>
    </message>
    <message>
        <source>The producer&apos;s settings were taken.</source>
        <translation>已采用生产者的配置。</translation>
    </message>
    <message>
        <source>The settings of &quot;%1&quot; were taken.</source>
        <translation>已采用“%1”的配置。</translation>
    </message>
    <message>
        <source>Only librdkafka can be given this login by %1.</source>
        <translation>这种 %1 登录只能交给 librdkafka。</translation>
    </message>
    <message>
        <source>Leave &quot;client&quot; out of the drill, and give your application its own settings.</source>
        <translation>请在演练中省略“client”，并让应用使用它自己的配置。</translation>
    </message>
    <message>
        <source>This user may not describe that group, or its topics.</source>
        <translation>此用户无权查看该组或其主题。</translation>
    </message>
    <message>
        <source>Grant it Describe on both.</source>
        <translation>请为其授予两者的 Describe 权限。</translation>
    </message>
    <message>
        <source>The group&apos;s coordinator answered with error %1.</source>
        <translation>该组的协调器返回了错误 %1。</translation>
    </message>
    <message>
        <source>No token or ticket came in time.</source>
        <translation>未能及时获得令牌或票据。</translation>
    </message>
    <message>
        <source>Check that this machine reaches the server that gives them out.</source>
        <translation>请检查本机能否访问颁发它们的服务器。</translation>
    </message>
    <message>
        <source>Kerberos gave no ticket for the keytab %1: %2.</source>
        <translation>Kerberos 未给 keytab %1 颁发票据：%2。</translation>
    </message>
    <message>
        <source>Check that krb5.conf names the realm&apos;s KDC, and that this machine can reach it.</source>
        <translation>请检查 krb5.conf 是否指定了该 realm 的 KDC，以及本机能否访问它。</translation>
    </message>
    <message>
        <source>Check the keytab and the principal: &quot;klist -k&quot; lists what a keytab has.</source>
        <translation>请检查 keytab 和主体：“klist -k”可列出 keytab 的内容。</translation>
    </message>
    <message>
        <source>There is no valid Kerberos ticket: %1.</source>
        <translation>没有有效的 Kerberos 票据：%1。</translation>
    </message>
    <message>
        <source>Get one with kinit, or name a keytab in sasl.kerberos.keytab.</source>
        <translation>请用 kinit 获取，或在 sasl.kerberos.keytab 中指定 keytab。</translation>
    </message>
    <message>
        <source>Kerberos has no way in to %1/%2: %3</source>
        <translation>Kerberos 无法登录 %1/%2：%3</translation>
    </message>
    <message>
        <source>Check sasl.kerberos.service.name, and connect by the host name that is in the broker&apos;s principal.</source>
        <translation>请检查 sasl.kerberos.service.name，并使用 Broker 主体中的主机名连接。</translation>
    </message>
    <message>
        <source>The cluster&apos;s AWS region is not known.</source>
        <translation>集群的 AWS 区域未知。</translation>
    </message>
    <message>
        <source>Give it as sasl.aws.region in the profile.</source>
        <translation>请在连接配置中用 sasl.aws.region 指定。</translation>
    </message>
    <message>
        <source>The aws program gave no credentials: %1</source>
        <translation>aws 程序未提供凭证：%1</translation>
    </message>
    <message>
        <source>Log in with it, for example by &quot;aws sso login&quot;. It must be version 2.9 or newer.</source>
        <translation>请先用它登录，例如“aws sso login”。需要 2.9 或更高版本。</translation>
    </message>
    <message>
        <source>The token server %1 cannot be used: %2.</source>
        <translation>令牌服务器 %1 不可用：%2。</translation>
    </message>
    <message>
        <source>Name its CA in https.ca.location.</source>
        <translation>请在 https.ca.location 中指定其 CA。</translation>
    </message>
    <message>
        <source>Check sasl.oauthbearer.token.endpoint.url, and that this machine can reach it.</source>
        <translation>请检查 sasl.oauthbearer.token.endpoint.url，以及本机能否访问它。</translation>
    </message>
    <message>
        <source>The token in %1 has expired.</source>
        <translation>%1 中的令牌已过期。</translation>
    </message>
    <message>
        <source>Have the program that writes it get another.</source>
        <translation>请让写入它的程序重新获取。</translation>
    </message>
    <message>
        <source>The token server %1 gave no token to the client %2: %3.</source>
        <translation>令牌服务器 %1 未给客户端 %2 颁发令牌：%3。</translation>
    </message>
    <message>
        <source>Check the client&apos;s id, secret and scope.</source>
        <translation>请检查客户端的 ID、密钥和 scope。</translation>
    </message>
    <message>
        <source>The cluster is migrating from ZooKeeper to KRaft, so its controller may be in either, and predictions are incomplete.</source>
        <translation>集群正在从 ZooKeeper 迁移到 KRaft，控制器可能在任一方，预测并不完整。</translation>
    </message>
    <message>
        <source>Finish the migration before a drill.</source>
        <translation>请在演练前完成迁移。</translation>
    </message>
    <message>
        <source>This is Redpanda. It elects each partition&apos;s leader by Raft, so what is predicted from Kafka&apos;s controller, ISR and min ISR does not hold.</source>
        <translation>这是 Redpanda。它通过 Raft 选举每个分区的 Leader，因此基于 Kafka 控制器、ISR 和最小 ISR 的预测不适用。</translation>
    </message>
    <message>
        <source>Go by the probes and the ledger, and break its nodes with the fault &quot;command&quot; or &quot;external&quot;.</source>
        <translation>请以探针和对账结果为准，并用“command”或“external”故障来破坏其节点。</translation>
    </message>
    <message>
        <source>These brokers have no ZooKeeper, and do not tell of a quorum, as is usual on a managed service. The controller is unknown.</source>
        <translation>这些 Broker 没有 ZooKeeper，也不报告仲裁，托管服务通常如此。控制器未知。</translation>
    </message>
    <message>
        <source>The leaders, the ISRs, the probes and the ledger do not depend on that.</source>
        <translation>Leader、ISR、探针和对账不受此影响。</translation>
    </message>
    <message>
        <source>%1 gives no SSH, so brokerdrill cannot break its brokers. The map, &quot;check&quot;, the probes, the report and faults on your own application work. To measure a broker&apos;s restart, run the fault &quot;external&quot; and restart it from the service&apos;s console.</source>
        <translation>%1 不提供 SSH，因此 brokerdrill 无法破坏其 Broker。角色图、“check”、探针、报告以及针对你自己应用的故障仍然可用。要测量 Broker 重启，请运行“external”故障，并在该服务的控制台中重启它。</translation>
    </message>
    <message>
        <source>our own certificate, &quot;%1&quot;, expired on %2</source>
        <translation>我们自己的证书“%1”已于 %2 过期</translation>
    </message>
    <message>
        <source>the certificate &quot;%1&quot; expired on %2</source>
        <translation>证书“%1”已于 %2 过期</translation>
    </message>
    <message>
        <source>our own certificate, &quot;%1&quot;, is not valid before %2</source>
        <translation>我们自己的证书“%1”在 %2 之前无效</translation>
    </message>
    <message>
        <source>the certificate &quot;%1&quot; is not valid before %2</source>
        <translation>证书“%1”在 %2 之前无效</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the ssh program, which cannot reach the lab&apos;s network.</source>
        <translation>“%1”需要 ssh 程序，而它无法访问实验集群的网络。</translation>
    </message>
    <message>
        <source>Take &quot;network: lab&quot; out of the profile, and run brokerdrill through &quot;lab exec&quot;.</source>
        <translation>请从连接配置中去掉“network: lab”，并通过“lab exec”运行 brokerdrill。</translation>
    </message>
    <message>
        <source>Failure drills for Apache Kafka.

  brokerdrill [RUN.drill] [--cluster C]    open the window
  brokerdrill demo                         start the practice cluster, and open the window on it
  brokerdrill lab up|down|reset|...        manage the practice cluster
  brokerdrill import FILE                  read a client&apos;s settings, and make a profile of them
  brokerdrill discover --docker            find Kafka in Docker or Podman, and make a profile of it
  brokerdrill roles --cluster C            print who holds which role
  brokerdrill check --cluster C            find weak points, and what each loss would stop
  brokerdrill gameday --cluster C          write the five drills that would tell most about a cluster
  brokerdrill repair TOPIC --cluster C     plan more replicas for a topic
  brokerdrill drills                       list the built-in drills and your own; --html FOLDER writes a course
  brokerdrill run DRILL --cluster C        carry out a drill
  brokerdrill trial DRILL --cluster C      put an application through the standard faults
  brokerdrill heal --cluster C             undo the faults, and list the topics, that runs have left
  brokerdrill restore-leaders RUN.drill    with --cluster C, give back the leaders that a run moved
  brokerdrill report RUN.drill...          print results, or export them; several runs make a game day
  brokerdrill annotate RUN.drill           add a title, author, conclusion, action items or notes
  brokerdrill compare A.drill B.drill      lay two runs over each other

C is &quot;lab&quot;, the name of a saved profile, or the path of a profile. Each command takes --help,
and --lang en, de or zh_CN.
Exit status: 0 pass, 1 a check failed, 2 bad usage or input, 3 inconclusive, refused or could not run.</source>
        <translation>Apache Kafka 故障演练。

  brokerdrill [RUN.drill] [--cluster C]    打开窗口
  brokerdrill demo                         启动实验集群，并在窗口中打开
  brokerdrill lab up|down|reset|...        管理实验集群
  brokerdrill import FILE                  读取客户端配置，生成连接配置
  brokerdrill discover --docker            在 Docker 或 Podman 中查找 Kafka，生成连接配置
  brokerdrill roles --cluster C            输出各角色由谁担任
  brokerdrill check --cluster C            查找薄弱点，以及每种损失会导致什么停止
  brokerdrill gameday --cluster C          写出最能说明集群状况的五个演练
  brokerdrill repair TOPIC --cluster C     为主题制定增加副本的方案
  brokerdrill drills                       列出内置演练和您自己的演练；--html FOLDER 写出一套课程
  brokerdrill run DRILL --cluster C        执行演练
  brokerdrill trial DRILL --cluster C      让应用经历标准的各种故障
  brokerdrill heal --cluster C             撤销运行遗留的故障，并列出遗留的主题
  brokerdrill restore-leaders RUN.drill    配合 --cluster C，恢复因某次运行而更换的 Leader
  brokerdrill report RUN.drill...          输出或导出结果；多次运行汇总为演练日报告
  brokerdrill annotate RUN.drill           添加标题、作者、结论、行动项或备注
  brokerdrill compare A.drill B.drill      叠加对比两次运行

C 为“lab”、已保存的连接配置的名称，或连接配置的路径。每个命令都支持 --help 和 --lang en、de 或 zh_CN。
退出状态：0 通过，1 有检查未通过，2 用法或输入有误，3 无定论、被拒绝或无法运行。</translation>
    </message>
    <message>
        <source>%1 holds no partition, so the broker would not notice.</source>
        <translation>%1 中没有分区，Broker 不会察觉。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>请选择另一个目录。</translation>
    </message>
    <message>
        <source>Fail a log folder</source>
        <translation>使日志目录出错</translation>
    </message>
    <message>
        <source>given a disk error</source>
        <translation>磁盘出错</translation>
    </message>
    <message>
        <source>Fail a log folder of %1</source>
        <translation>使 %1 的一个日志目录出错</translation>
    </message>
    <message>
        <source>Repair the log folder of %1</source>
        <translation>修复 %1 的日志目录</translation>
    </message>
    <message>
        <source>A write to one log folder fails. The broker goes on with its other folders, or exits if it has none.</source>
        <translation>对一个日志目录的写入失败。Broker 继续使用其他目录；若没有其他目录则退出。</translation>
    </message>
    <message>
        <source>The lab&apos;s logs are on this machine&apos;s own disk, which is never filled.</source>
        <translation>实验集群的日志位于本机磁盘上，而本机磁盘绝不会被填满。</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill lab reset --log-dirs 2&quot; first; the lab&apos;s data will be lost.</source>
        <translation>请先运行“brokerdrill lab reset --log-dirs 2”；实验集群的数据将会丢失。</translation>
    </message>
    <message>
        <source>Give the broker&apos;s logs a file system of their own, or choose disk-error.</source>
        <translation>请为 Broker 的日志提供独立的文件系统，或选择 disk-error。</translation>
    </message>
    <message>
        <source>%1 is on the file system that its host runs from.</source>
        <translation>%1 位于主机自身运行所用的文件系统上。</translation>
    </message>
    <message>
        <source>%1 is on %2, whose space others may share.</source>
        <translation>%1 位于 %2 上，其空间可能与其他用途共用。</translation>
    </message>
    <message>
        <source>%1 shares its file system with another node&apos;s data, in %2.</source>
        <translation>%1 与另一节点位于 %2 的数据共用文件系统。</translation>
    </message>
    <message>
        <source>Fill the disk</source>
        <translation>填满磁盘</translation>
    </message>
    <message>
        <source>out of space</source>
        <translation>空间已满</translation>
    </message>
    <message>
        <source>Fill the disk of %1</source>
        <translation>填满 %1 的磁盘</translation>
    </message>
    <message>
        <source>Free the disk of %1</source>
        <translation>释放 %1 的磁盘</translation>
    </message>
    <message>
        <source>One file takes all the room that a log folder has. At its next write, the broker takes that folder offline, or exits if it has no other.</source>
        <translation>一个文件占满日志目录的全部空间。下一次写入时，Broker 会将该目录下线；若没有其他目录则退出。</translation>
    </message>
    <message>
        <source>Cut the power (lab only)</source>
        <translation>断电（仅实验集群）</translation>
    </message>
    <message>
        <source>without power</source>
        <translation>已断电</translation>
    </message>
    <message>
        <source>Cut the power of %1</source>
        <translation>切断 %1 的电源</translation>
    </message>
    <message>
        <source>The broker dies, and loses the newest records, which were still in the page cache.</source>
        <translation>Broker 终止，并丢失仍在页缓存中的最新记录。</translation>
    </message>
    <message>
        <source>Unflushed</source>
        <translation>未刷盘</translation>
    </message>
    <message>
        <source>Wipe the disk (lab only)</source>
        <translation>清空磁盘（仅实验集群）</translation>
    </message>
    <message>
        <source>wiped</source>
        <translation>已清空</translation>
    </message>
    <message>
        <source>Wipe the disk of %1</source>
        <translation>清空 %1 的磁盘</translation>
    </message>
    <message>
        <source>The broker dies, and comes back with empty log folders. It must copy everything from the others.</source>
        <translation>Broker 终止，回来时日志目录为空，必须从其他 Broker 复制全部数据。</translation>
    </message>
    <message>
        <source>The log folders of node %1 are inside a container.</source>
        <translation>节点 %1 的日志目录在容器内。</translation>
    </message>
    <message>
        <source>Choose another fault, or break the volume with the fault &quot;command&quot;.</source>
        <translation>请选择其他故障，或用“command”故障破坏该卷。</translation>
    </message>
    <message>
        <source>Node %1 has no log folder.</source>
        <translation>节点 %1 没有日志目录。</translation>
    </message>
    <message>
        <source>Aim this fault at a broker.</source>
        <translation>请将此故障指向 Broker。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Node %1 has no log folder %2.</source>
        <translation>节点 %1 没有第 %2 个日志目录。</translation>
    </message>
    <message>
        <source>It has %1 online.</source>
        <translation>它有 %1 个在线。</translation>
    </message>
    <message>
        <source>The undo restarts the broker: Kafka takes a log folder back in no other way.</source>
        <translation>撤销会重启 Broker：这是 Kafka 重新启用日志目录的唯一方式。</translation>
    </message>
    <message>
        <source>It destroys data. Try it with &quot;brokerdrill lab up&quot;.</source>
        <translation>它会销毁数据。请用“brokerdrill lab up”来尝试。</translation>
    </message>
    <message>
        <source>It was not measured in this run, or in none of the earlier ones.</source>
        <translation>本次运行未测得该值，或此前各次均未测得。</translation>
    </message>
    <message>
        <source>Now %1. Earlier from %2 to %3, so the limit is %4.</source>
        <translation>本次为 %1。此前为 %2 至 %3，因此上限是 %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are runs of different drills.</source>
        <translation>“%1”和“%2”是不同演练的运行。</translation>
    </message>
    <message>
        <source>Name earlier runs of one drill, and the latest last.</source>
        <translation>请列出同一演练的早期运行，最新的放在最后。</translation>
    </message>
    <message>
        <source>The latest run is conclusive</source>
        <translation>最新一次运行有明确结论</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未到达</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>滚动重启</translation>
    </message>
    <message>
        <source>It took %1 in all. Longest stall, up to the return of the preferred leaders: %2.</source>
        <translation>总共用时 %1。直到首选 Leader 恢复为止的最长停顿：%2。</translation>
    </message>
    <message>
        <source>It did not get to its end.</source>
        <translation>它没有进行到最后。</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Catch-up</source>
        <translation>追赶</translation>
    </message>
    <message>
        <source>Longest stall</source>
        <translation>最长停顿</translation>
    </message>
    <message>
        <source>A clean restart is what happens most often, and should cost clients next to nothing.</source>
        <translation>正常重启最为常见，对客户端应几乎没有影响。</translation>
    </message>
    <message>
        <source>Of all brokers, this one&apos;s loss stops the most.</source>
        <translation>在所有 Broker 中，失去它造成的停止最多。</translation>
    </message>
    <message>
        <source>No broker leads more partitions, so no crash stalls more writes.</source>
        <translation>没有哪个 Broker 领导的分区比它多，所以它崩溃时停顿的写入最多。</translation>
    </message>
    <message>
        <source>Of all zones, this one&apos;s loss does the most.</source>
        <translation>在所有可用区中，失去它的影响最大。</translation>
    </message>
    <message>
        <source>Clients should not notice when the controller fails.</source>
        <translation>控制器故障时，客户端不应察觉。</translation>
    </message>
    <message>
        <source>A broker that goes silent closes no connection, so each client finds out by its own timeout.</source>
        <translation>沉默的 Broker 不会关闭连接，所以每个客户端只能靠自己的超时发现。</translation>
    </message>
    <message>
        <source>A frozen broker, as in a long garbage collection, comes back believing that it still leads.</source>
        <translation>被冻结的 Broker（如长时间垃圾回收）恢复后仍以为自己是 Leader。</translation>
    </message>
    <message>
        <source>Each broker holds other partitions and groups.</source>
        <translation>每个 Broker 承载的分区和组各不相同。</translation>
    </message>
    <message>
        <source>Predicted to move: %1. Predicted to stop: %2</source>
        <translation>预计迁移：%1。预计停止：%2</translation>
    </message>
    <message>
        <source>The metadata version could not be raised: %1.</source>
        <translation>无法提升元数据版本：%1。</translation>
    </message>
    <message>
        <source>an upgrade must take in the controllers too.</source>
        <translation>升级必须也包括控制器。</translation>
    </message>
    <message>
        <source>Write &quot;roll: all&quot;.</source>
        <translation>请写“roll: all”。</translation>
    </message>
    <message>
        <source>Restart the brokers, a zone at a time.</source>
        <translation>逐个可用区重启 Broker。</translation>
    </message>
    <message>
        <source>Restart all nodes, a zone at a time.</source>
        <translation>逐个可用区重启所有节点。</translation>
    </message>
    <message>
        <source>Restart the brokers, one at a time.</source>
        <translation>逐个重启 Broker。</translation>
    </message>
    <message>
        <source>Restart all nodes, one at a time.</source>
        <translation>逐个重启所有节点。</translation>
    </message>
    <message>
        <source>Each comes back as Kafka %1.</source>
        <translation>每个节点回来时都是 Kafka %1。</translation>
    </message>
    <message>
        <source>nodes restarted</source>
        <translation>已重启的节点</translation>
    </message>
    <message>
        <source>time for the roll</source>
        <translation>滚动重启用时</translation>
    </message>
    <message>
        <source>level of the metadata version before</source>
        <translation>之前的元数据版本级别</translation>
    </message>
    <message>
        <source>level of the metadata version after</source>
        <translation>之后的元数据版本级别</translation>
    </message>
</context>
<context>
    <name>bd::TimelinePanel</name>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Follow live</source>
        <translation>跟随实时</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>全程</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Drag or scroll to zoom · Shift-drag to pan · the cursor moves the map</source>
        <translation>拖动或滚动以缩放 · Shift+拖动以平移 · 角色图随游标变化</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Saves the timeline as it is on screen</source>
        <translation>按屏幕上的显示保存时间线</translation>
    </message>
    <message>
        <source>Partition %1 (automatic)</source>
        <translation>分区 %1（自动）</translation>
    </message>
    <message>
        <source>Partition %1 (hit hardest)</source>
        <translation>分区 %1（影响最重）</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>分区 %1</translation>
    </message>
</context>
<context>
    <name>bd::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, plus and minus zoom, Home shows the whole run, End follows it.</source>
        <translation>方向键移动游标，加号和减号缩放，Home 显示全程，End 跟随运行。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Lag of %1</source>
        <translation>%1 的积压</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>median %1, max %2</source>
        <translation>中位数 %1，最大值 %2</translation>
    </message>
    <message>
        <source>Errors/s</source>
        <translation>错误/s</translation>
    </message>
    <message>
        <source>%1 rejected, %2 unknown</source>
        <translation>%1 条被拒绝，%2 条未知</translation>
    </message>
</context>
<context>
    <name>bd::TrialForm</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Billing on trial</source>
        <translation>计费服务测试</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Input topic</source>
        <translation>输入主题</translation>
    </message>
    <message>
        <source>Output topic</source>
        <translation>输出主题</translation>
    </message>
    <message>
        <source>Or a sink</source>
        <translation>或输出命令</translation>
    </message>
    <message>
        <source>Make these topics for the run, and remove them after it</source>
        <translation>为本次运行创建这些主题，结束后删除</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Duplicates are fine: it promises at-least-once</source>
        <translation>允许重复：应用只承诺至少一次</translation>
    </message>
    <message>
        <source>Put an application on trial</source>
        <translation>测试一个应用</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source> records/s</source>
        <translation> 条/秒</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>{bootstrap}, {topic:NAME} and {group} become the run&apos;s own. Leave the command empty for an application that is already running.</source>
        <translation>{bootstrap}、{topic:NAME} 和 {group} 会替换为本次运行的值。若应用已在运行，请将命令留空。</translation>
    </message>
    <message>
        <source>{id} becomes each record&apos;s id, of 15 digits. The application must pass it on.</source>
        <translation>{id} 会替换为每条记录的 15 位 ID。应用必须把它传递下去。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>A trial writes records to your application&apos;s input, breaks Kafka and the application in seven ways, and looks for each record in its output.</source>
        <translation>测试会向应用的输入写入记录，以七种方式破坏 Kafka 和应用，并在其输出中查找每条记录。</translation>
    </message>
    <message>
        <source>Save the trial</source>
        <translation>保存测试</translation>
    </message>
    <message>
        <source>Drills (*.yaml *.yml)</source>
        <translation>演练 (*.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>bd::WatchDialog</name>
    <message>
        <source>Your topics and groups</source>
        <translation>你的主题和消费组</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>find a topic or group</source>
        <translation>查找主题或消费组</translation>
    </message>
    <message>
        <source>Stop rules</source>
        <translation>停止规则</translation>
    </message>
    <message>
        <source>When one fires, every fault is healed at once, and the run fails.</source>
        <translation>任一规则触发时，所有故障立即解除，且本次运行判为未通过。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Watch these</source>
        <translation>观察所选项</translation>
    </message>
    <message>
        <source>A run records the outages of every topic and group. For those that you pick, it also measures progress and lag, and offers their leaders and coordinators as targets. Nothing is written to them.</source>
        <translation>运行会记录所有主题和消费组的中断。对于你选中的，还会测量进展和积压，并将其 Leader 和协调器列为可选目标。不会向它们写入任何内容。</translation>
    </message>
    <message>
        <source>At most %1 can be watched. Untick another first.</source>
        <translation>最多可观察 %1 个。请先取消勾选其他项。</translation>
    </message>
    <message>
        <source>This cluster has no topic or group yet.</source>
        <translation>此集群还没有主题或消费组。</translation>
    </message>
    <message>
        <source>Pick a topic or a group on the left.</source>
        <translation>请在左侧选择主题或消费组。</translation>
    </message>
    <message>
        <source>No progress for over</source>
        <translation>无进展超过</translation>
    </message>
    <message>
        <source>Lag above</source>
        <translation>积压超过</translation>
    </message>
    <message>
        <source>no rule</source>
        <translation>无规则</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
</context>
<context>
    <name>bd::WelcomePage</name>
    <message>
        <source>Open the practice cluster</source>
        <translation>打开实验集群</translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation>连接集群…</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>打开其他文件…</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Real Apache Kafka: three brokers and a controller, on a private network inside this machine. Nothing that you do to it reaches anything else.</source>
        <translation>真实的 Apache Kafka：三个 Broker 和一个控制器，运行在本机内部的私有网络中。对它做任何操作都不会波及别处。</translation>
    </message>
    <message>
        <source>Your own cluster</source>
        <translation>你自己的集群</translation>
    </message>
    <message>
        <source>Find it in Docker, or give one address or a client.properties. See its roles and weak points before any fault.</source>
        <translation>在 Docker 中查找，或给出一个地址或 client.properties。在注入任何故障之前先查看其角色和薄弱点。</translation>
    </message>
    <message>
        <source>Recorded lessons</source>
        <translation>录制的课程</translation>
    </message>
    <message>
        <source>Real runs to replay step by step. They need no Java and no cluster.</source>
        <translation>可分步回放的真实运行，无需 Java，也无需集群。</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>最近的运行</translation>
    </message>
    <message>
        <source>Break Kafka on purpose</source>
        <translation>主动给 Kafka 制造故障</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>None yet. Every run is recorded, and can be replayed with no cluster.</source>
        <translation>暂无。每次运行都会被记录，无需集群即可回放。</translation>
    </message>
</context>
<context>
    <name>bd::Workbench</name>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Type a note, and press Enter</source>
        <translation>输入备注，按 Enter 键</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>就绪检查</translation>
    </message>
    <message>
        <source>Inject a fault</source>
        <translation>注入故障</translation>
    </message>
    <message>
        <source>Hands on</source>
        <translation>动手操作</translation>
    </message>
</context>
</TS>
