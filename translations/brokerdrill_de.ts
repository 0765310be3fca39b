<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>bd::ActiveFaults</name>
    <message>
        <source>Healed; catching up</source>
        <translation>Behoben; holt auf</translation>
    </message>
    <message>
        <source>Host out of reach</source>
        <translation>Host unerreichbar</translation>
    </message>
    <message>
        <source>The undo is failing</source>
        <translation>Rücknahme scheitert</translation>
    </message>
    <message>
        <source>Healing…</source>
        <translation>Wird behoben…</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird ausgelöst…</translation>
    </message>
    <message>
        <source>Until you heal it</source>
        <translation>Bis Sie sie beheben</translation>
    </message>
    <message>
        <source>Ends in %1</source>
        <translation>Endet in %1</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Mark end</source>
        <translation>Ende setzen</translation>
    </message>
    <message>
        <source>Held by another console</source>
        <translation>Von anderer Konsole gehalten</translation>
    </message>
    <message>
        <source>Left by another console</source>
        <translation>Von anderer Konsole hinterlassen</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Extend by %1: %2</source>
        <translation>Um %1 verlängern: %2</translation>
    </message>
</context>
<context>
    <name>bd::AnnotationsForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Your conclusion</source>
        <translation>Ihr Fazit</translation>
    </message>
    <message>
        <source>Action items, one on a line</source>
        <translation>Maßnahmen, eine pro Zeile</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Type a note, and press Enter</source>
        <translation>Notiz tippen, Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Ihre Anmerkungen</translation>
    </message>
    <message>
        <source>They are kept in the run file, and change no measurement.</source>
        <translation>Sie werden in der Laufdatei gespeichert und ändern keinen Messwert.</translation>
    </message>
</context>
<context>
    <name>bd::ClusterPanel</name>
    <message>
        <source>Readiness</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>Whole cluster</source>
        <translation>Ganzer Cluster</translation>
    </message>
    <message numerus="yes">
        <source>%n topic(s)</source>
        <translation>
            <numerusform>%n Topic</numerusform>
            <numerusform>%n Topics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>no broker answers</source>
        <translation>kein Broker antwortet</translation>
    </message>
    <message numerus="yes">
        <source>%n topic(s) in an outage</source>
        <translation>
            <numerusform>%n Topic mit Ausfall</numerusform>
            <numerusform>%n Topics mit Ausfall</numerusform>
        </translation>
    </message>
    <message>
        <source>no outage seen</source>
        <translation>kein Ausfall gesehen</translation>
    </message>
    <message>
        <source>no topic in an outage</source>
        <translation>derzeit kein Topic mit Ausfall</translation>
    </message>
</context>
<context>
    <name>bd::CompareDialog</name>
    <message>
        <source>Two runs compared</source>
        <translation>Zwei Läufe im Vergleich</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reports and charts (*.pdf *.png *.svg)</source>
        <translation>Berichte und Diagramme (*.pdf *.png *.svg)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>bd::ConfirmDialog</name>
    <message>
        <source>Confirm the fault</source>
        <translation>Störung bestätigen</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>It lasts %1.</source>
        <translation>Sie dauert %1.</translation>
    </message>
    <message>
        <source>It lasts until you heal it.</source>
        <translation>Sie dauert, bis Sie sie beheben.</translation>
    </message>
    <message>
        <source>The host undoes it by itself if this console stops answering.</source>
        <translation>Der Host nimmt sie selbst zurück, wenn diese Konsole nicht mehr antwortet.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Mark the start</source>
        <translation>Beginn setzen</translation>
    </message>
    <message>
        <source>Inject the fault</source>
        <translation>Störung auslösen</translation>
    </message>
    <message>
        <source>Predicted impact</source>
        <translation>Vorhergesagte Auswirkung</translation>
    </message>
    <message>
        <source>Commands, on %1</source>
        <translation>Befehle, auf %1</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>I mean to stop writes with acks=all</source>
        <translation>Ich will das Schreiben mit acks=all anhalten</translation>
    </message>
    <message>
        <source>I mean to break the controller quorum</source>
        <translation>Ich will das Controller-Quorum brechen</translation>
    </message>
    <message>
        <source>I mean to take partitions offline</source>
        <translation>Ich will Partitionen offline nehmen</translation>
    </message>
    <message>
        <source>To go ahead, type the cluster&apos;s name, %1.</source>
        <translation>Um fortzufahren, geben Sie den Namen des Clusters ein: %1.</translation>
    </message>
    <message>
        <source>The cluster&apos;s name</source>
        <translation>Name des Clusters</translation>
    </message>
</context>
<context>
    <name>bd::ConnectDialog</name>
    <message>
        <source>Connect to a cluster</source>
        <translation>Mit einem Cluster verbinden</translation>
    </message>
    <message>
        <source>Import a client&apos;s or an application&apos;s settings…</source>
        <translation>Einstellungen eines Clients oder einer Anwendung importieren…</translation>
    </message>
    <message>
        <source>Find the nodes and test</source>
        <translation>Knoten suchen und testen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save and connect</source>
        <translation>Speichern und verbinden</translation>
    </message>
    <message>
        <source>Import a client&apos;s settings</source>
        <translation>Client-Einstellungen importieren</translation>
    </message>
    <message>
        <source>Enter one broker&apos;s address, or import a client&apos;s settings.</source>
        <translation>Geben Sie die Adresse eines Brokers ein oder importieren Sie Client-Einstellungen.</translation>
    </message>
    <message>
        <source>The other nodes are found from there. Testing changes nothing on the cluster or its hosts.</source>
        <translation>Die übrigen Knoten werden von dort aus gefunden. Der Test ändert nichts am Cluster oder seinen Hosts.</translation>
    </message>
    <message>
        <source>Which of the file&apos;s settings do you mean?</source>
        <translation>Welche Einstellungen der Datei meinen Sie?</translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>Ignoriert: %1</translation>
    </message>
    <message>
        <source>Imported %1. Find the nodes next.</source>
        <translation>%1 importiert. Suchen Sie als Nächstes die Knoten.</translation>
    </message>
    <message>
        <source>Imported %1. It names no broker, so enter one.</source>
        <translation>%1 importiert. Die Datei nennt keinen Broker; geben Sie einen ein.</translation>
    </message>
    <message>
        <source>Asking Kafka…</source>
        <translation>Kafka wird abgefragt…</translation>
    </message>
    <message numerus="yes">
        <source>Kafka answers, and has %n node(s).</source>
        <translation>
            <numerusform>Kafka antwortet und hat %n Knoten.</numerusform>
            <numerusform>Kafka antwortet und hat %n Knoten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n controller(s) cannot be asked directly.</source>
        <translation>
            <numerusform>%n Controller lässt sich nicht direkt abfragen.</numerusform>
            <numerusform>%n Controller lassen sich nicht direkt abfragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without SSH you have the map, the probes, and faults by hand.</source>
        <translation>Ohne SSH haben Sie die Karte, die Sonden und Störungen von Hand.</translation>
    </message>
    <message>
        <source>Logging in to their hosts…</source>
        <translation>Anmeldung an ihren Hosts…</translation>
    </message>
    <message>
        <source>Every host is ready for faults.</source>
        <translation>Jeder Host ist bereit für Störungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) cannot take every fault yet; the map and the probes work.</source>
        <translation>
            <numerusform>Auf %n Host ist noch nicht jede Störung möglich; Karte und Sonden funktionieren.</numerusform>
            <numerusform>Auf %n Hosts ist noch nicht jede Störung möglich; Karte und Sonden funktionieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>A profile named &quot;%1&quot; exists.</source>
        <translation>Ein Profil namens „%1“ existiert bereits.</translation>
    </message>
    <message>
        <source>Choose another name, or edit that one from the first screen.</source>
        <translation>Wählen Sie einen anderen Namen oder bearbeiten Sie jenes Profil auf der Startseite.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichern…</translation>
    </message>
</context>
<context>
    <name>bd::Console</name>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbindung zu %1 wird hergestellt</translation>
    </message>
    <message>
        <source>Starting the practice cluster</source>
        <translation>Übungscluster wird gestartet</translation>
    </message>
    <message>
        <source>Stopping the practice cluster</source>
        <translation>Übungscluster wird gestoppt</translation>
    </message>
    <message>
        <source>Restoring the preferred leaders</source>
        <translation>Bevorzugte Leader werden wiederhergestellt</translation>
    </message>
    <message>
        <source>Healing what was left</source>
        <translation>Verbliebenes wird behoben</translation>
    </message>
    <message>
        <source>Looking for faults that an earlier run left</source>
        <translation>Suche nach Störungen aus einem früheren Lauf</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Wird beendet</translation>
    </message>
</context>
<context>
    <name>bd::ContainerFinder</name>
    <message>
        <source>Find Kafka in %1</source>
        <translation>Kafka in %1 finden</translation>
    </message>
    <message>
        <source>Looking into the running containers…</source>
        <translation>Die laufenden Container werden durchsucht…</translation>
    </message>
    <message>
        <source>Several clusters are running. Which one?</source>
        <translation>Es laufen mehrere Cluster. Welcher soll es sein?</translation>
    </message>
</context>
<context>
    <name>bd::ControllerFields</name>
    <message>
        <source>The controllers&apos; listener uses neither TLS nor SASL</source>
        <translation>Der Listener der Controller nutzt weder TLS noch SASL</translation>
    </message>
    <message>
        <source>Controller %1</source>
        <translation>Controller %1</translation>
    </message>
    <message>
        <source>Every controller answers this machine.</source>
        <translation>Jeder Controller antwortet diesem Rechner.</translation>
    </message>
    <message numerus="yes">
        <source>This machine gets no answer from the listener of controller(s) %1 (%2). That is common, and no outage: the brokers tell who leads the quorum. But a controller&apos;s election cannot be timed then. Correct the addresses or the security here, and test again.</source>
        <translation>
            <numerusform>Dieser Rechner erhält keine Antwort vom Listener des Controllers %1 (%2). Das ist häufig so und kein Ausfall: Die Broker melden, wer das Quorum führt. Die Dauer einer Controller-Wahl lässt sich dann aber nicht messen. Korrigieren Sie hier die Adressen oder die Sicherheitseinstellung und testen Sie erneut.</numerusform>
            <numerusform>Dieser Rechner erhält keine Antwort vom Listener der Controller %1 (%2). Das ist häufig so und kein Ausfall: Die Broker melden, wer das Quorum führt. Die Dauer einer Controller-Wahl lässt sich dann aber nicht messen. Korrigieren Sie hier die Adressen oder die Sicherheitseinstellung und testen Sie erneut.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the address of a controller.</source>
        <translation>„%1“ ist keine Adresse eines Controllers.</translation>
    </message>
    <message>
        <source>Write HOST:PORT, or leave it empty.</source>
        <translation>Schreiben Sie HOST:PORT oder lassen Sie das Feld leer.</translation>
    </message>
</context>
<context>
    <name>bd::DialogPrompter</name>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>SSH host key</source>
        <translation>SSH-Hostschlüssel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Trust this key</source>
        <translation>Schlüssel vertrauen</translation>
    </message>
</context>
<context>
    <name>bd::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Mask host names</source>
        <translation>Hostnamen maskieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Report (PDF)</source>
        <translation>Bericht (PDF)</translation>
    </message>
    <message>
        <source>Figures (CSV)</source>
        <translation>Kennzahlen (CSV)</translation>
    </message>
    <message>
        <source>Add another run…</source>
        <translation>Lauf hinzufügen…</translation>
    </message>
    <message>
        <source>There is no preview while a run is being recorded. Saving works as usual.</source>
        <translation>Während ein Lauf aufgezeichnet wird, gibt es keine Vorschau. Speichern geht wie gewohnt.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Timeline on screen (PNG)</source>
        <translation>Angezeigte Zeitleiste (PNG)</translation>
    </message>
    <message>
        <source>Timeline on screen (SVG)</source>
        <translation>Angezeigte Zeitleiste (SVG)</translation>
    </message>
    <message>
        <source>Runbook (Markdown)</source>
        <translation>Runbook (Markdown)</translation>
    </message>
    <message>
        <source>Replay for a browser (HTML)</source>
        <translation>Wiedergabe für den Browser (HTML)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>Lauf hinzufügen</translation>
    </message>
    <message>
        <source>Runs (*.drill)</source>
        <translation>Läufe (*.drill)</translation>
    </message>
    <message>
        <source>Closing again drops what you typed.</source>
        <translation>Erneutes Schließen verwirft Ihre Eingaben.</translation>
    </message>
</context>
<context>
    <name>bd::FaultPanel</name>
    <message>
        <source>%1 (leads %2)</source>
        <translation>%1 (führt %2)</translation>
    </message>
    <message>
        <source>The coordinator of %1</source>
        <translation>Der Koordinator von %1</translation>
    </message>
    <message>
        <source>The leader of %1/%2</source>
        <translation>Der Leader von %1/%2</translation>
    </message>
    <message>
        <source>The leader of partition %1</source>
        <translation>Der Leader von Partition %1</translation>
    </message>
    <message>
        <source>A follower of partition %1</source>
        <translation>Ein Follower von Partition %1</translation>
    </message>
    <message>
        <source>The active controller</source>
        <translation>Der aktive Controller</translation>
    </message>
    <message>
        <source>The coordinator of the drill&apos;s group</source>
        <translation>Der Koordinator der Übungsgruppe</translation>
    </message>
    <message>
        <source>All of zone %1</source>
        <translation>Die ganze Zone %1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Length of the fault</source>
        <translation>Dauer der Störung</translation>
    </message>
    <message>
        <source>until I heal it</source>
        <translation>bis ich sie behebe</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>optional: %1</source>
        <translation>optional: %1</translation>
    </message>
    <message>
        <source>Inspecting the host…</source>
        <translation>Host wird untersucht…</translation>
    </message>
    <message>
        <source>Inject…</source>
        <translation>Auslösen…</translation>
    </message>
    <message>
        <source>Start a run first</source>
        <translation>Erst einen Lauf starten</translation>
    </message>
</context>
<context>
    <name>bd::FlowView</name>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
</context>
<context>
    <name>bd::GroupsPanel</name>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>This client sees no consumer group.</source>
        <translation>Dieser Client sieht keine Consumer-Gruppe.</translation>
    </message>
</context>
<context>
    <name>bd::GuidePanel</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Abort</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>Leaves this step out. The run can then no longer pass.</source>
        <translation>Lässt diesen Schritt aus. Der Lauf kann dann nicht mehr bestehen.</translation>
    </message>
    <message>
        <source>Heals every fault, and ends the run.</source>
        <translation>Behebt jede Störung und beendet den Lauf.</translation>
    </message>
    <message>
        <source>What this run showed</source>
        <translation>Was dieser Lauf gezeigt hat</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 von %2 · %3</translation>
    </message>
    <message>
        <source>Go on without predicting</source>
        <translation>Ohne Vorhersage weiter</translation>
    </message>
    <message>
        <source>Next: heal it</source>
        <translation>Weiter: beheben</translation>
    </message>
    <message>
        <source>Let it run by itself</source>
        <translation>Automatisch weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>bd::HandsOnPanel</name>
    <message>
        <source>Name of a new topic</source>
        <translation>Name eines neuen Topics</translation>
    </message>
    <message>
        <source>name of a new topic</source>
        <translation>Name eines neuen Topics</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Topic</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>min ISR</source>
        <translation>Min-ISR</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Acknowledgements</source>
        <translation>Bestätigungen</translation>
    </message>
    <message>
        <source>Kafka&apos;s own command</source>
        <translation>Kafkas eigener Befehl</translation>
    </message>
    <message>
        <source>Kafka&apos;s own command for what you do shows here.</source>
        <translation>Hier erscheint Kafkas eigener Befehl für das, was Sie tun.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>Zurücklesen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Elect preferred</source>
        <translation>Bevorzugte wählen</translation>
    </message>
    <message>
        <source>Asking Kafka…</source>
        <translation>Kafka wird abgefragt…</translation>
    </message>
</context>
<context>
    <name>bd::HarmList</name>
    <message>
        <source>%1 (ended)</source>
        <translation>%1 (beendet)</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>bd::HeaderBar</name>
    <message>
        <source>Heal all</source>
        <translation>Alle beheben</translation>
    </message>
    <message>
        <source>Consumer groups</source>
        <translation>Consumer-Gruppen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Full screen, for a projector (F5)</source>
        <translation>Vollbild, für einen Projektor (F5)</translation>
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
        <translation>Menü</translation>
    </message>
    <message>
        <source>no answer yet</source>
        <translation>noch keine Antwort</translation>
    </message>
    <message>
        <source>%1 of %2 brokers up</source>
        <translation>%1 von %2 Brokern online</translation>
    </message>
    <message>
        <source>%1 of %2 controllers up</source>
        <translation>%1 von %2 Controllern online</translation>
    </message>
    <message>
        <source>view under %1 old</source>
        <translation>Stand unter %1 alt</translation>
    </message>
    <message>
        <source>view %1 old</source>
        <translation>Stand %1 alt</translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s) active</source>
        <translation>
            <numerusform>%n Störung aktiv</numerusform>
            <numerusform>%n Störungen aktiv</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · undo in %2</source>
        <translation>%1 · Rücknahme in %2</translation>
    </message>
    <message>
        <source>Practice cluster</source>
        <translation>Übungscluster</translation>
    </message>
    <message>
        <source>Recording %1</source>
        <translation>Aufnahme %1</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
</context>
<context>
    <name>bd::JournalPanel</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Elections</source>
        <translation>Wahlen</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>bd::LibraryPanel</name>
    <message>
        <source>Let it run by itself</source>
        <translation>Automatisch weiter</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Open a drill file…</source>
        <translation>Übungsdatei öffnen…</translation>
    </message>
    <message>
        <source>Put your application on trial…</source>
        <translation>Eigene Anwendung auf die Probe stellen…</translation>
    </message>
    <message>
        <source>Open a drill file</source>
        <translation>Übungsdatei öffnen</translation>
    </message>
    <message>
        <source>Drills (*.yaml *.yml)</source>
        <translation>Übungen (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>The recovery project</source>
        <translation>Das Wiederherstellungsprojekt</translation>
    </message>
    <message>
        <source>The broker is back. Now prove that the business state is right: five drills, and one report.</source>
        <translation>Der Broker ist zurück. Weisen Sie nun nach, dass der fachliche Zustand stimmt: fünf Übungen, ein Bericht.</translation>
    </message>
    <message>
        <source>%1 brokers</source>
        <translation>%1 Broker</translation>
    </message>
    <message>
        <source>access to the hosts</source>
        <translation>Zugang zu den Hosts</translation>
    </message>
    <message>
        <source>about %1 without pauses</source>
        <translation>etwa %1 ohne Pausen</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>With Kafka&apos;s default intervals, this would wait five minutes for retention.</source>
        <translation>Mit Kafkas Standardintervallen würde dies fünf Minuten auf die Retention warten.</translation>
    </message>
    <message>
        <source>The practice cluster can be started anew for it, which deletes its topics.</source>
        <translation>Der Übungscluster lässt sich dafür neu aufsetzen; dabei werden seine Topics gelöscht.</translation>
    </message>
    <message>
        <source>Start, step by step</source>
        <translation>Schrittweise starten</translation>
    </message>
    <message>
        <source>Reset the lab and start</source>
        <translation>Labor zurücksetzen, starten</translation>
    </message>
</context>
<context>
    <name>bd::LogStripsView</name>
    <message>
        <source>The replicas&apos; logs</source>
        <translation>Die Logs der Replikate</translation>
    </message>
</context>
<context>
    <name>bd::MainWindow</name>
    <message>
        <source>Open a recorded run…</source>
        <translation>Aufgezeichneten Lauf öffnen…</translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation>Mit Cluster verbinden…</translation>
    </message>
    <message>
        <source>Open a cluster&apos;s profile…</source>
        <translation>Clusterprofil öffnen…</translation>
    </message>
    <message>
        <source>Back to the first screen</source>
        <translation>Zurück zur Startseite</translation>
    </message>
    <message>
        <source>Open the practice cluster</source>
        <translation>Übungscluster öffnen</translation>
    </message>
    <message>
        <source>Reset the practice cluster</source>
        <translation>Übungscluster zurücksetzen</translation>
    </message>
    <message>
        <source>Stop the practice cluster</source>
        <translation>Übungscluster stoppen</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when brokerdrill is next started.</source>
        <translation>Die Sprache wechselt beim nächsten Start von brokerdrill.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The undo on %1 is failing. %2</source>
        <translation>Die Rücknahme auf %1 scheitert. %2</translation>
    </message>
    <message>
        <source>The host of %1 is out of reach; it undoes the fault by itself within 15 s. %2</source>
        <translation>Der Host von %1 ist nicht erreichbar; er nimmt die Störung binnen 15 s selbst zurück. %2</translation>
    </message>
    <message>
        <source>The undo on %1 could not be verified. %2</source>
        <translation>Die Rücknahme auf %1 ließ sich nicht bestätigen. %2</translation>
    </message>
    <message>
        <source>By hand, on %1:  %2</source>
        <translation>Von Hand, auf %1:  %2</translation>
    </message>
    <message>
        <source>Heal now</source>
        <translation>Jetzt beheben</translation>
    </message>
    <message>
        <source>Open a recorded run</source>
        <translation>Aufgezeichneten Lauf öffnen</translation>
    </message>
    <message>
        <source>Runs (*.drill)</source>
        <translation>Läufe (*.drill)</translation>
    </message>
    <message>
        <source>Open a cluster&apos;s profile</source>
        <translation>Clusterprofil öffnen</translation>
    </message>
    <message>
        <source>Profiles (*.yaml *.yml)</source>
        <translation>Profile (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Consumer groups</source>
        <translation>Consumer-Gruppen</translation>
    </message>
    <message>
        <source>Saved %1. The run is not finished, so it has no verdict or ledger yet.</source>
        <translation>%1 gespeichert. Der Lauf ist nicht beendet und hat daher noch kein Urteil und keinen Abgleich.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Save the timeline</source>
        <translation>Zeitleiste speichern</translation>
    </message>
    <message>
        <source>Pictures (*.png *.svg)</source>
        <translation>Bilder (*.png *.svg)</translation>
    </message>
    <message>
        <source>Export the readiness check</source>
        <translation>Bereitschaftsprüfung exportieren</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.json)</source>
        <translation>Berichte (*.pdf *.json)</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Healing and finishing the run before closing. Close again to leave the rest to the hosts.</source>
        <translation>Vor dem Schließen werden die Störungen behoben und der Lauf beendet. Schließen Sie erneut, um den Rest den Hosts zu überlassen.</translation>
    </message>
</context>
<context>
    <name>bd::NodeChecks</name>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Advertises</source>
        <translation>Gibt bekannt</translation>
    </message>
    <message>
        <source>SSH host</source>
        <translation>SSH-Host</translation>
    </message>
    <message>
        <source>Reached through</source>
        <translation>Erreicht über</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>Root or sudo</source>
        <translation>Root oder sudo</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Rechte</translation>
    </message>
    <message>
        <source>testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>SSH host of %1</source>
        <translation>SSH-Host von %1</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>works</source>
        <translation>geht</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
</context>
<context>
    <name>bd::NoticeBoard</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>bd::PresenterView</name>
    <message>
        <source>Presenter view</source>
        <translation>Präsentationsansicht</translation>
    </message>
    <message>
        <source>1 to %1: predict</source>
        <translation>1 bis %1: vorhersagen</translation>
    </message>
    <message>
        <source>→ next</source>
        <translation>→ weiter</translation>
    </message>
    <message>
        <source>← back</source>
        <translation>← zurück</translation>
    </message>
    <message>
        <source>P play or pause</source>
        <translation>P Wiedergabe/Pause</translation>
    </message>
    <message>
        <source>+ − speed</source>
        <translation>+ − Tempo</translation>
    </message>
    <message>
        <source>P run by itself</source>
        <translation>P automatisch</translation>
    </message>
    <message>
        <source>P pause</source>
        <translation>P Pause</translation>
    </message>
    <message>
        <source>S skip</source>
        <translation>S auslassen</translation>
    </message>
    <message>
        <source>H heal all</source>
        <translation>H alle beheben</translation>
    </message>
    <message>
        <source>X abort</source>
        <translation>X Abbruch</translation>
    </message>
    <message>
        <source>Esc leave</source>
        <translation>Esc verlassen</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Replay at %1 ×</source>
        <translation>Wiedergabe mit %1 ×</translation>
    </message>
    <message>
        <source>Replay, paused</source>
        <translation>Wiedergabe, pausiert</translation>
    </message>
</context>
<context>
    <name>bd::ProfileForm</name>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>host:port of any broker</source>
        <translation>host:port eines Brokers</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>TLS, or mutual TLS</source>
        <translation>TLS oder gegenseitiges TLS</translation>
    </message>
    <message>
        <source>SASL over TLS</source>
        <translation>SASL über TLS</translation>
    </message>
    <message>
        <source>SASL, unencrypted</source>
        <translation>SASL, unverschlüsselt</translation>
    </message>
    <message>
        <source>Mechanism</source>
        <translation>Mechanismus</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Token server</source>
        <translation>Token-Server</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>Client-ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>Client-Secret</translation>
    </message>
    <message>
        <source>Keytab</source>
        <translation>Keytab</translation>
    </message>
    <message>
        <source>none: your ticket from kinit</source>
        <translation>keine: Ihr Ticket von kinit</translation>
    </message>
    <message>
        <source>Principal</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>the keytab&apos;s first</source>
        <translation>der erste der Keytab</translation>
    </message>
    <message>
        <source>AWS profile</source>
        <translation>AWS-Profil</translation>
    </message>
    <message>
        <source>the usual one of your aws program</source>
        <translation>das übliche Ihres aws-Programms</translation>
    </message>
    <message>
        <source>Trusted CAs</source>
        <translation>CA-Zertifikate</translation>
    </message>
    <message>
        <source>the system&apos;s; or PEM, PKCS#12, JKS</source>
        <translation>die des Systems; oder PEM, PKCS#12, JKS</translation>
    </message>
    <message>
        <source>Key store</source>
        <translation>Keystore</translation>
    </message>
    <message>
        <source>only for mutual TLS</source>
        <translation>nur für gegenseitiges TLS</translation>
    </message>
    <message>
        <source>Its password</source>
        <translation>Sein Passwort</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Check the brokers&apos; host names</source>
        <translation>Hostnamen der Broker prüfen</translation>
    </message>
    <message>
        <source>Where passwords are kept</source>
        <translation>Wo Passwörter aufbewahrt werden</translation>
    </message>
    <message>
        <source>Passwords</source>
        <translation>Passwörter</translation>
    </message>
    <message>
        <source>SSH, for faults</source>
        <translation>SSH, für Störungen</translation>
    </message>
    <message>
        <source>as in ~/.ssh/config</source>
        <translation>wie in ~/.ssh/config</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>the agent&apos;s, or your usual ones</source>
        <translation>die des Agenten oder Ihre üblichen</translation>
    </message>
    <message>
        <source>Known hosts</source>
        <translation>Bekannte Hosts</translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation>Jump-Host</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>such as staging</source>
        <translation>etwa staging</translation>
    </message>
    <message>
        <source>Probe topic</source>
        <translation>Sonden-Topic</translation>
    </message>
    <message>
        <source>none: each run makes its own</source>
        <translation>keines: jeder Lauf legt eines an</translation>
    </message>
    <message>
        <source>Read-only: no faults, no writes</source>
        <translation>Nur lesen: keine Störungen, kein Schreiben</translation>
    </message>
    <message>
        <source>No SSH: access is &quot;%1&quot;</source>
        <translation>Kein SSH: Der Zugang ist „%1“</translation>
    </message>
    <message>
        <source>Read them from %1</source>
        <translation>Aus %1 lesen</translation>
    </message>
    <message>
        <source>Leave them where they are</source>
        <translation>Lassen, wo sie sind</translation>
    </message>
    <message>
        <source>Ask for them each time</source>
        <translation>Jedes Mal danach fragen</translation>
    </message>
    <message>
        <source>Keep them in the system keychain</source>
        <translation>Im Schlüsselbund des Systems ablegen</translation>
    </message>
    <message>
        <source>No broker is given.</source>
        <translation>Kein Broker ist angegeben.</translation>
    </message>
    <message>
        <source>Enter the address of any one, as host:port.</source>
        <translation>Geben Sie die Adresse eines beliebigen Brokers als host:port ein.</translation>
    </message>
    <message>
        <source>A profile cannot be named &quot;%1&quot;.</source>
        <translation>Ein Profil kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>Choose a name other than &quot;lab&quot;, with no slash and no dot in front.</source>
        <translation>Wählen Sie einen anderen Namen als „lab“, ohne Schrägstrich und ohne Punkt am Anfang.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port.</source>
        <translation>„%1“ ist kein Port.</translation>
    </message>
    <message>
        <source>Enter a number up to 65535, or nothing.</source>
        <translation>Geben Sie eine Zahl bis 65535 ein oder nichts.</translation>
    </message>
</context>
<context>
    <name>bd::ProgramsDialog</name>
    <message>
        <source>The cluster&apos;s name</source>
        <translation>Name des Clusters</translation>
    </message>
    <message>
        <source>Before the drill starts</source>
        <translation>Bevor die Übung beginnt</translation>
    </message>
    <message>
        <source>The drill runs these commands on this machine, as you, in %1. None outlives the run.</source>
        <translation>Die Übung führt diese Befehle auf diesem Rechner aus, unter Ihrem Benutzer, in %1. Keiner überdauert den Lauf.</translation>
    </message>
    <message>
        <source>Type the cluster&apos;s name to go ahead.</source>
        <translation>Geben Sie den Namen des Clusters ein, um fortzufahren.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>bd::ReadinessPanel</name>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>The roles have changed: check again</source>
        <translation>Die Rollen haben sich geändert: erneut prüfen</translation>
    </message>
    <message>
        <source>What if it is lost?</source>
        <translation>Was wäre bei einem Ausfall?</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Nicht gesehen</translation>
    </message>
    <message>
        <source>Topic to repair</source>
        <translation>Zu reparierendes Topic</translation>
    </message>
    <message>
        <source>I mean to take partitions below min ISR</source>
        <translation>Ich will Partitionen unter Min-ISR bringen</translation>
    </message>
    <message>
        <source>Repair it on the lab</source>
        <translation>Im Labor reparieren</translation>
    </message>
    <message>
        <source>Save a plan for three replicas…</source>
        <translation>Plan für drei Replikate speichern…</translation>
    </message>
    <message>
        <source>Adding replicas to %1…</source>
        <translation>Replikate werden zu %1 hinzugefügt…</translation>
    </message>
    <message>
        <source>Every partition of %1 now has three replicas in sync.</source>
        <translation>Jede Partition von %1 hat jetzt drei synchrone Replikate.</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Plan speichern</translation>
    </message>
    <message>
        <source>Plans (*.json)</source>
        <translation>Pläne (*.json)</translation>
    </message>
    <message>
        <source>Saved; nothing was changed. To carry it out:  %1</source>
        <translation>Gespeichert; nichts wurde geändert. Zum Ausführen:  %1</translation>
    </message>
</context>
<context>
    <name>bd::ReplayBar</name>
    <message>
        <source>Position in the replay</source>
        <translation>Position in der Wiedergabe</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>Tempo der Wiedergabe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>bd::ResetForm</name>
    <message>
        <source>Topic</source>
        <translation>Topic</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Where to</source>
        <translation>Wohin</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Restore the old offsets…</source>
        <translation>Alte Offsets wiederherstellen…</translation>
    </message>
    <message>
        <source>Reset as previewed</source>
        <translation>Reset wie in Vorschau</translation>
    </message>
    <message>
        <source>back by</source>
        <translation>zurück um</translation>
    </message>
    <message>
        <source>to offset</source>
        <translation>auf Offset</translation>
    </message>
    <message>
        <source>to the start</source>
        <translation>an den Anfang</translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>ans Ende</translation>
    </message>
    <message>
        <source>Kafka&apos;s own command</source>
        <translation>Kafkas eigener Befehl</translation>
    </message>
    <message>
        <source>Reset offsets</source>
        <translation>Offsets zurücksetzen</translation>
    </message>
    <message>
        <source>all partitions</source>
        <translation>alle Partitionen</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>Restore as previewed</source>
        <translation>Zurück wie in Vorschau</translation>
    </message>
    <message>
        <source>A preview changes nothing.</source>
        <translation>Eine Vorschau ändert nichts.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an offset or a count.</source>
        <translation>„%1“ ist weder ein Offset noch eine Anzahl.</translation>
    </message>
    <message>
        <source>Type digits alone, such as 1500.</source>
        <translation>Geben Sie nur Ziffern ein, etwa 1500.</translation>
    </message>
    <message>
        <source>Asking Kafka…</source>
        <translation>Kafka wird abgefragt…</translation>
    </message>
    <message>
        <source>%1 of the records asked for lie before the earliest offset. No reset brings them back.</source>
        <translation>%1 der verlangten Datensätze liegen vor dem frühesten Offset. Kein Reset bringt sie zurück.</translation>
    </message>
    <message>
        <source>brokerdrill resets only a drill&apos;s own groups, on a cluster that it may change. The group&apos;s owner can run Kafka&apos;s command, with --execute in place of --dry-run.</source>
        <translation>brokerdrill setzt nur eigene Gruppen einer Übung zurück, auf einem Cluster, den es ändern darf. Wem die Gruppe gehört, kann Kafkas Befehl mit --execute statt --dry-run ausführen.</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>Noch wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The old offsets are back, and were read back.</source>
        <translation>Die alten Offsets gelten wieder und wurden zurückgelesen.</translation>
    </message>
    <message>
        <source>The group has the proposed offsets: they were read back.</source>
        <translation>Die Gruppe hat die vorgeschlagenen Offsets: Sie wurden zurückgelesen.</translation>
    </message>
    <message>
        <source>Offsets were reset by hand, as by: %1</source>
        <translation>Offsets wurden von Hand zurückgesetzt, wie mit: %1</translation>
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
        <translation>Synchron</translation>
    </message>
    <message>
        <source>Out of ISR</source>
        <translation>Nicht in ISR</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>Role map</source>
        <translation>Rollenkarte</translation>
    </message>
</context>
<context>
    <name>bd::RolesPanel</name>
    <message>
        <source>Topic</source>
        <translation>Topic</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>find a topic, group or node</source>
        <translation>Topic, Gruppe oder Knoten</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>Quorum</source>
        <translation>Quorum</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>The drill&apos;s topic</source>
        <translation>Übungs-Topic</translation>
    </message>
    <message>
        <source>as at %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>as at the end of the run</source>
        <translation>Stand am Ende des Laufs</translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s)</source>
        <translation>
            <numerusform>%n Replikat</numerusform>
            <numerusform>%n Replikate</numerusform>
        </translation>
    </message>
    <message>
        <source>min ISR %1</source>
        <translation>Min-ISR %1</translation>
    </message>
    <message>
        <source>Waiting for the cluster to answer…</source>
        <translation>Warten auf Antwort des Clusters…</translation>
    </message>
</context>
<context>
    <name>bd::RunPanel</name>
    <message>
        <source>Finish and reconcile</source>
        <translation>Beenden und abgleichen</translation>
    </message>
    <message>
        <source>Restore preferred leaders</source>
        <translation>Bevorzugte Leader einsetzen</translation>
    </message>
    <message>
        <source>Save as a drill…</source>
        <translation>Als Übung speichern…</translation>
    </message>
    <message>
        <source>Compare with another run…</source>
        <translation>Mit anderem Lauf vergleichen…</translation>
    </message>
    <message>
        <source>Back to the live cluster</source>
        <translation>Zurück zum Live-Cluster</translation>
    </message>
    <message>
        <source>Gives the partitions that the faults moved back to their preferred leaders, so that the next fault starts from the same cluster.</source>
        <translation>Gibt die durch Störungen verschobenen Partitionen ihren bevorzugten Leadern zurück, damit die nächste Störung vom selben Cluster ausgeht.</translation>
    </message>
    <message>
        <source>Save as a drill</source>
        <translation>Als Übung speichern</translation>
    </message>
    <message>
        <source>Drills (*.yaml)</source>
        <translation>Übungen (*.yaml)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source> records/s</source>
        <translation> Datensätze/s</translation>
    </message>
    <message>
        <source>Acknowledgements</source>
        <translation>Bestätigungen</translation>
    </message>
    <message>
        <source>all: the in-sync replicas</source>
        <translation>all: synchrone Replikate</translation>
    </message>
    <message>
        <source>1: the leader alone</source>
        <translation>1: nur der Leader</translation>
    </message>
    <message>
        <source>0: nobody</source>
        <translation>0: niemand</translation>
    </message>
    <message>
        <source>one on every broker</source>
        <translation>eine je Broker</translation>
    </message>
    <message>
        <source>Your own topics and groups, and stop rules. They hold for the drills on the left too.</source>
        <translation>Ihre eigenen Topics und Gruppen sowie Stoppregeln. Sie gelten auch für die Übungen links.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>Acks</source>
        <translation>Acks</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Pick topics and groups…</source>
        <translation>Topics und Gruppen wählen…</translation>
    </message>
    <message numerus="yes">
        <source>%n picked…</source>
        <translation>
            <numerusform>%n gewählt…</numerusform>
            <numerusform>%n gewählt…</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on to drill %1 of %2</source>
        <translation>Weiter zu Übung %1 von %2</translation>
    </message>
    <message>
        <source>The project&apos;s report…</source>
        <translation>Projektbericht…</translation>
    </message>
    <message>
        <source>Leave the project</source>
        <translation>Projekt verlassen</translation>
    </message>
    <message>
        <source>Close this run</source>
        <translation>Lauf schließen</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>A run by hand</source>
        <translation>Manueller Lauf</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Recorded in %1</source>
        <translation>Aufgezeichnet in %1</translation>
    </message>
    <message>
        <source>Writing %1 records a second with acks=%2.</source>
        <translation>Schreibt %1 Datensätze pro Sekunde mit acks=%2.</translation>
    </message>
    <message>
        <source>Probes write and read numbered records, so that every fault can be measured.</source>
        <translation>Sonden schreiben und lesen nummerierte Datensätze, damit sich jede Störung messen lässt.</translation>
    </message>
</context>
<context>
    <name>bd::TableView</name>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
</context>
<context>
    <name>bd::TallyPanel</name>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>%1 records are waiting for an answer.</source>
        <translation>%1 Datensätze warten auf Antwort.</translation>
    </message>
    <message>
        <source>Lost and duplicated: known at the end.</source>
        <translation>Verloren und doppelt: am Ende bekannt.</translation>
    </message>
</context>
<context>
    <name>bd::Text</name>
    <message>
        <source>NOT CHECKED</source>
        <translation>NICHT GEPRÜFT</translation>
    </message>
    <message>
        <source>Print the result, or the refusal, as JSON.</source>
        <translation>Das Ergebnis oder die Ablehnung als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: brokerdrill %1</source>
        <translation>Aufruf: brokerdrill %1</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Ein Argument fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Give --%1 a whole number.</source>
        <translation>Geben Sie für --%1 eine ganze Zahl an.</translation>
    </message>
    <message>
        <source>&quot;lab&quot;, the name of a saved profile, or the path of a profile.</source>
        <translation>„lab“, der Name eines gespeicherten Profils oder der Pfad eines Profils.</translation>
    </message>
    <message>
        <source>No cluster was named.</source>
        <translation>Es wurde kein Cluster angegeben.</translation>
    </message>
    <message>
        <source>Add --cluster lab, or --cluster with a profile.</source>
        <translation>Ergänzen Sie --cluster lab oder --cluster mit einem Profil.</translation>
    </message>
    <message>
        <source>Write the recorded lessons into this folder, as a course for a browser.</source>
        <translation>Die aufgezeichneten Lektionen als Kurs für den Browser in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Ihre eigene: %1</translation>
    </message>
    <message>
        <source>%1 runs these in turn: %2.</source>
        <translation>%1 führt nacheinander aus: %2.</translation>
    </message>
    <message>
        <source>The topics and groups of earlier runs could not be listed.</source>
        <translation>Die Topics und Gruppen früherer Läufe ließen sich nicht auflisten.</translation>
    </message>
    <message>
        <source>No run named &quot;%1&quot; has left anything.</source>
        <translation>Kein Lauf namens „%1“ hat etwas hinterlassen.</translation>
    </message>
    <message>
        <source>&quot;brokerdrill heal&quot; lists those that have.</source>
        <translation>„brokerdrill heal“ listet die auf, die etwas hinterlassen haben.</translation>
    </message>
    <message>
        <source>Remove them?</source>
        <translation>Entfernen?</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Entfernt.</translation>
    </message>
    <message>
        <source>To remove them, add %1.</source>
        <translation>Zum Entfernen fügen Sie %1 hinzu.</translation>
    </message>
    <message>
        <source>Remove the topics and groups of this machine&apos;s runs that died, without asking.</source>
        <translation>Die Topics und Gruppen abgestürzter Läufe dieses Rechners ohne Nachfrage entfernen.</translation>
    </message>
    <message>
        <source>Remove those of this run, whatever became of it.</source>
        <translation>Die dieses Laufs entfernen, was auch immer aus ihm wurde.</translation>
    </message>
    <message>
        <source>Asking the hosts for faults, and waiting for their undo…</source>
        <translation>Die Hosts werden nach Störungen gefragt; warten auf deren Rücknahme…</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is left on the %n host(s).</source>
        <translation>
            <numerusform>Auf %n Host ist nichts zurückgeblieben.</numerusform>
            <numerusform>Auf den %n Hosts ist nichts zurückgeblieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 names no broker.</source>
        <translation>%1 nennt keinen Broker.</translation>
    </message>
    <message>
        <source>Add --bootstrap HOST:PORT.</source>
        <translation>Ergänzen Sie --bootstrap HOST:PORT.</translation>
    </message>
    <message>
        <source>%1 already exists, and an import never replaces a file.</source>
        <translation>%1 existiert bereits, und ein Import ersetzt nie eine Datei.</translation>
    </message>
    <message>
        <source>Where to write the drills.</source>
        <translation>Wohin die Übungen geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 already holds drills.</source>
        <translation>%1 enthält schon Übungen.</translation>
    </message>
    <message>
        <source>Choose another name, or delete it first.</source>
        <translation>Wählen Sie einen anderen Namen oder löschen Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>Read them, delete any that you do not want, and then: %1</source>
        <translation>Lesen Sie sie, löschen Sie, was Sie nicht wollen, und dann: %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1. Its secrets are in the system keychain.</source>
        <translation>%1 geschrieben. Die Geheimnisse liegen im Schlüsselbund des Systems.</translation>
    </message>
    <message>
        <source>Wrote %1. It holds no secrets: they stay in the imported file.</source>
        <translation>%1 geschrieben. Das Profil enthält keine Geheimnisse: Sie bleiben in der importierten Datei.</translation>
    </message>
    <message>
        <source>Write a profile.</source>
        <translation>Ein Profil schreiben.</translation>
    </message>
    <message>
        <source>Which profile of Spring or Quarkus, or which cluster of MirrorMaker.</source>
        <translation>Welches Profil von Spring oder Quarkus, oder welcher Cluster von MirrorMaker.</translation>
    </message>
    <message>
        <source>The brokers, in place of those that the file names.</source>
        <translation>Die Broker, anstelle der in der Datei genannten.</translation>
    </message>
    <message>
        <source>With --out: copy the secrets to the system keychain.</source>
        <translation>Mit --out: die Geheimnisse in den Schlüsselbund des Systems kopieren.</translation>
    </message>
    <message>
        <source>The file names no broker: give one with --bootstrap.</source>
        <translation>Die Datei nennt keinen Broker: Geben Sie einen mit --bootstrap an.</translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>Ignoriert: %1</translation>
    </message>
    <message>
        <source>The Kafka version; %1 by default.</source>
        <translation>Die Kafka-Version; Standard: %1.</translation>
    </message>
    <message>
        <source>&quot;dedicated&quot; controllers, the default; &quot;combined&quot; nodes; or &quot;zookeeper&quot;.</source>
        <translation>„dedicated“ (eigene Controller, Standard), „combined“ (kombinierte Knoten) oder „zookeeper“.</translation>
    </message>
    <message>
        <source>How many dedicated controllers; 1 by default.</source>
        <translation>Zahl der dedizierten Controller; Standard: 1.</translation>
    </message>
    <message>
        <source>&quot;static&quot;, the default, with a fixed list of voters; or &quot;dynamic&quot;.</source>
        <translation>„static“, die Vorgabe, mit einer festen Liste der Stimmberechtigten, oder „dynamic“.</translation>
    </message>
    <message>
        <source>Shorten Kafka&apos;s timeouts, and its retention and cleaner intervals.</source>
        <translation>Kafkas Timeouts sowie die Retention- und Cleaner-Intervalle verkürzen.</translation>
    </message>
    <message>
        <source>Also serve the brokers on 127.0.0.1:9092 to 9094, for programs outside the lab.</source>
        <translation>Die Broker auch auf 127.0.0.1:9092 bis 9094 anbieten, für Programme außerhalb des Labors.</translation>
    </message>
    <message>
        <source>Publish them on this port and the next two.</source>
        <translation>Sie auf diesem Port und den beiden folgenden anbieten.</translation>
    </message>
    <message>
        <source>Override a server setting. May be repeated.</source>
        <translation>Eine Servereinstellung überschreiben. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no value.</source>
        <translation>„%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>Write --set KEY=VALUE, such as --set min.insync.replicas=1.</source>
        <translation>Schreiben Sie --set KEY=VALUE, etwa --set min.insync.replicas=1.</translation>
    </message>
    <message>
        <source>No running cluster is named &quot;%1&quot;.</source>
        <translation>Kein laufender Cluster heißt „%1“.</translation>
    </message>
    <message>
        <source>Several clusters are running: %1.</source>
        <translation>Es laufen mehrere Cluster: %1.</translation>
    </message>
    <message>
        <source>Choose one, as with --cluster %1.</source>
        <translation>Wählen Sie einen, etwa mit --cluster %1.</translation>
    </message>
    <message>
        <source>Look in Docker&apos;s current context, or in Podman if there is no Docker.</source>
        <translation>Im aktuellen Kontext von Docker suchen, oder in Podman, wenn es kein Docker gibt.</translation>
    </message>
    <message>
        <source>Look in Podman.</source>
        <translation>In Podman suchen.</translation>
    </message>
    <message>
        <source>The one to take, if several are running.</source>
        <translation>Der zu wählende, wenn mehrere laufen.</translation>
    </message>
    <message>
        <source>Write the profile there, and not among the saved ones.</source>
        <translation>Das Profil dorthin schreiben statt zu den gespeicherten.</translation>
    </message>
    <message>
        <source>Say where to look.</source>
        <translation>Geben Sie an, wo gesucht werden soll.</translation>
    </message>
    <message>
        <source>Give either --docker or --podman.</source>
        <translation>Geben Sie entweder --docker oder --podman an.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>The cluster %1, at %2</source>
        <translation>Der Cluster %1, unter %2</translation>
    </message>
    <message>
        <source>Next: brokerdrill check --cluster %1</source>
        <translation>Als Nächstes: brokerdrill check --cluster %1</translation>
    </message>
    <message>
        <source>What clients need: &quot;plaintext&quot;, the default, &quot;tls&quot;, &quot;mtls&quot;, &quot;scram&quot;, &quot;oauth&quot; or &quot;kerberos&quot;.</source>
        <translation>Was Clients brauchen: „plaintext“ (Standard), „tls“, „mtls“, „scram“, „oauth“ oder „kerberos“.</translation>
    </message>
    <message>
        <source>Give each broker this many log folders, each on a file system of 256 MB in memory.</source>
        <translation>Jedem Broker so viele Log-Ordner geben, jeden auf einem Dateisystem von 256 MB im Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>A jar or a folder of classes for the nodes, such as a plug-in. May be repeated.</source>
        <translation>Ein Jar oder ein Ordner mit Klassen für die Knoten, etwa ein Plug-in. Wiederholbar.</translation>
    </message>
    <message>
        <source>%1 does not exist, or has a colon in its path.</source>
        <translation>%1 existiert nicht oder hat einen Doppelpunkt im Pfad.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>The lab is running: Kafka %1, %2, fast timeouts.</source>
        <translation>Das Labor läuft: Kafka %1, %2, kurze Timeouts.</translation>
    </message>
    <message>
        <source>The lab is running: Kafka %1, %2.</source>
        <translation>Das Labor läuft: Kafka %1, %2.</translation>
    </message>
    <message>
        <source>Clients need %1: see %2.</source>
        <translation>Clients brauchen %1: siehe %2.</translation>
    </message>
    <message>
        <source>Programs on this machine reach it at %1. Their settings are in %2.</source>
        <translation>Programme auf diesem Rechner erreichen es unter %1. Ihre Einstellungen stehen in %2.</translation>
    </message>
    <message>
        <source>The lab is not running.</source>
        <translation>Das Labor läuft nicht.</translation>
    </message>
    <message>
        <source>The lab is already running, with other options.</source>
        <translation>Das Labor läuft bereits, mit anderen Optionen.</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill lab down&quot; first; its data will be lost.</source>
        <translation>Führen Sie zuerst „brokerdrill lab down“ aus; die Daten des Labors gehen dabei verloren.</translation>
    </message>
    <message>
        <source>Also download what --security oauth needs.</source>
        <translation>Auch herunterladen, was --security oauth braucht.</translation>
    </message>
    <message>
        <source>Kafka is in %1.</source>
        <translation>Kafka liegt in %1.</translation>
    </message>
    <message>
        <source>Run on this node, not on the client network.</source>
        <translation>Auf diesem Knoten ausführen, nicht im Client-Netz.</translation>
    </message>
    <message>
        <source>This fault is only for the lab.</source>
        <translation>Diese Störung gibt es nur im Labor.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>Going on without a log: %1</source>
        <translation>Weiter ohne Protokoll: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known.</source>
        <translation>„%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>How many each partition should have; 3 by default.</source>
        <translation>Wie viele jede Partition haben soll; Standard: 3.</translation>
    </message>
    <message>
        <source>Write the plan to this file, and not to standard output.</source>
        <translation>Den Plan in diese Datei schreiben statt auf die Standardausgabe.</translation>
    </message>
    <message>
        <source>On the lab: carry it out, and wait for the new replicas.</source>
        <translation>Im Labor: den Plan ausführen und auf die neuen Replikate warten.</translation>
    </message>
    <message>
        <source>With below-min-isr: apply a plan that stops writes while it copies.</source>
        <translation>Mit below-min-isr: einen Plan anwenden, der während des Kopierens das Schreiben anhält.</translation>
    </message>
    <message>
        <source>A repair needs at least two replicas.</source>
        <translation>Eine Reparatur braucht mindestens zwei Replikate.</translation>
    </message>
    <message>
        <source>Give --replicas 3.</source>
        <translation>Geben Sie --replicas 3 an.</translation>
    </message>
    <message>
        <source>Every partition of %1 has %2 replicas or more.</source>
        <translation>Jede Partition von %1 hat mindestens %2 Replikate.</translation>
    </message>
    <message>
        <source>Every partition of %1 now has %2 replicas in sync.</source>
        <translation>Jede Partition von %1 hat jetzt %2 synchrone Replikate.</translation>
    </message>
    <message>
        <source>To avoid that, lower its min.insync.replicas until the copy is done.</source>
        <translation>Um das zu vermeiden, senken Sie sein min.insync.replicas, bis die Kopie fertig ist.</translation>
    </message>
    <message>
        <source>Nothing was changed. To carry the plan out, and later to lift the throttle with --verify in place of --execute:
  %1</source>
        <translation>Nichts wurde geändert. So führen Sie den Plan aus; mit --verify statt --execute heben Sie später die Drosselung auf:
  %1</translation>
    </message>
    <message>
        <source>Export to this file; its ending picks the format.</source>
        <translation>In diese Datei exportieren; die Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>&quot;a4&quot;, the default, or &quot;letter&quot;.</source>
        <translation>„a4“ (Standard) oder „letter“.</translation>
    </message>
    <message>
        <source>Put host-1, host-2... in place of host names and addresses.</source>
        <translation>Hostnamen und Adressen durch host-1, host-2... ersetzen.</translation>
    </message>
    <message>
        <source>%1 holds a run that was named before it.</source>
        <translation>%1 enthält einen Lauf, der schon zuvor genannt wurde.</translation>
    </message>
    <message>
        <source>Name each run once.</source>
        <translation>Nennen Sie jeden Lauf nur einmal.</translation>
    </message>
    <message>
        <source>Exit with 1 if the last run lost anything, or has a gap beyond the spread of those before it.</source>
        <translation>Mit 1 enden, wenn der letzte Lauf etwas verlor oder eine Lücke jenseits der Streuung der früheren hat.</translation>
    </message>
    <message>
        <source>Two runs are compared.</source>
        <translation>Verglichen werden zwei Läufe.</translation>
    </message>
    <message>
        <source>To judge the last of several by the others, add --fail-on-regression.</source>
        <translation>Um den letzten von mehreren an den anderen zu messen, geben Sie --fail-on-regression an.</translation>
    </message>
    <message>
        <source>No broker with a current view is answering. These are the last roles that were seen.</source>
        <translation>Kein Broker mit aktueller Sicht antwortet. Dies sind die zuletzt gesehenen Rollen.</translation>
    </message>
    <message>
        <source>Show only this topic. May be repeated.</source>
        <translation>Nur dieses Topic zeigen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Show only this group&apos;s coordinator. May be repeated.</source>
        <translation>Nur den Koordinator dieser Gruppe zeigen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Go on, and print again on every change.</source>
        <translation>Weiterlaufen und bei jeder Änderung neu ausgeben.</translation>
    </message>
    <message>
        <source>The cluster has no topic &quot;%1&quot;, or does not show it to this client.</source>
        <translation>Der Cluster hat kein Topic „%1“ oder zeigt es diesem Client nicht.</translation>
    </message>
    <message>
        <source>Leave out --topic to list them all.</source>
        <translation>Lassen Sie --topic weg, um alle aufzulisten.</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>Dies war ein Probelauf. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Reset the lab for it, and lose its data?</source>
        <translation>Das Labor dafür zurücksetzen und seine Daten verlieren?</translation>
    </message>
    <message>
        <source>Go ahead?</source>
        <translation>Fortfahren?</translation>
    </message>
    <message>
        <source>Cancelling: healing first. Interrupt again to leave the rest to the hosts.</source>
        <translation>Abbruch: Zuerst werden die Störungen behoben. Unterbrechen Sie erneut, um den Rest den Hosts zu überlassen.</translation>
    </message>
    <message>
        <source>Leaving the rest to the hosts.</source>
        <translation>Der Rest bleibt den Hosts überlassen.</translation>
    </message>
    <message>
        <source>Restore the preferred leaders now?</source>
        <translation>Die bevorzugten Leader jetzt wiederherstellen?</translation>
    </message>
    <message>
        <source>To restore the preferred leaders: %1</source>
        <translation>So stellen Sie die bevorzugten Leader wieder her: %1</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>Lauf %1 von %2</translation>
    </message>
    <message>
        <source>The run is recorded in %1</source>
        <translation>Der Lauf ist aufgezeichnet in %1</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>Der Lauf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The fault on %1 was not seen to be undone. To undo it by hand, on %2: %3</source>
        <translation>Die Rücknahme der Störung auf %1 ist nicht bestätigt. Von Hand, auf %2: %3</translation>
    </message>
    <message>
        <source>Where to record the run; by default in the user&apos;s data folder.</source>
        <translation>Wo der Lauf aufgezeichnet wird; standardmäßig im Datenordner des Benutzers.</translation>
    </message>
    <message>
        <source>Print targets, impact, commands and undo, and change nothing.</source>
        <translation>Ziele, Auswirkung, Befehle und Rücknahme ausgeben, ohne etwas zu ändern.</translation>
    </message>
    <message>
        <source>At the end, export one report of all the runs.</source>
        <translation>Am Ende einen Bericht über alle Läufe exportieren.</translation>
    </message>
    <message>
        <source>%1 has no steps.</source>
        <translation>%1 hat keine Schritte.</translation>
    </message>
    <message>
        <source>Add &quot;steps&quot;, or have &quot;brokerdrill trial&quot; put its application through the standard rounds.</source>
        <translation>Fügen Sie &quot;steps&quot; hinzu, oder lassen Sie &quot;brokerdrill trial&quot; die Anwendung durch die Standardrunden führen.</translation>
    </message>
    <message>
        <source>Hold only this round: %1. May be repeated.</source>
        <translation>Nur diese Runde durchführen: %1. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>%1 has steps of its own.</source>
        <translation>%1 hat eigene Schritte.</translation>
    </message>
    <message>
        <source>Carry them out with &quot;brokerdrill run&quot;. For a trial, leave them out, and give it &quot;pipelines&quot; or &quot;requests&quot;.</source>
        <translation>Führen Sie sie mit &quot;brokerdrill run&quot; aus. Für eine Prüfung lassen Sie sie weg und geben &quot;pipelines&quot; oder &quot;requests&quot; an.</translation>
    </message>
    <message>
        <source>Allow a harm: %1. May be repeated.</source>
        <translation>Einen Schaden erlauben: %1. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Accept a risk to a real cluster, by giving its name.</source>
        <translation>Ein Risiko für einen echten Cluster durch Angabe seines Namens akzeptieren.</translation>
    </message>
    <message>
        <source>Probe this existing topic, and make none.</source>
        <translation>Dieses vorhandene Topic für die Sonden nutzen und keines anlegen.</translation>
    </message>
    <message>
        <source>Stay this long before each step at which the guide would wait.</source>
        <translation>So lange vor jedem Schritt verweilen, an dem die Anleitung warten würde.</translation>
    </message>
    <message>
        <source>Run it N times, for a median and a worst case. Each run gets a file of its own.</source>
        <translation>N-mal ausführen, für Median und schlechtesten Fall. Jeder Lauf erhält eine eigene Datei.</translation>
    </message>
    <message>
        <source>At the end, restore the preferred leaders that the faults displaced.</source>
        <translation>Am Ende die bevorzugten Leader wiederherstellen, die durch die Störungen verdrängt wurden.</translation>
    </message>
    <message>
        <source>Leave the drill&apos;s topic and groups in place.</source>
        <translation>Topic und Gruppen der Übung bestehen lassen.</translation>
    </message>
    <message>
        <source>Commands that the drill runs on this machine</source>
        <translation>Befehle, die die Übung auf diesem Rechner ausführt</translation>
    </message>
    <message>
        <source>Do not ask before each fault, nor before the drill&apos;s own commands.</source>
        <translation>Weder vor jeder Störung noch vor den eigenen Befehlen der Übung nachfragen.</translation>
    </message>
    <message>
        <source>The drill&apos;s commands were not confirmed.</source>
        <translation>Die Befehle der Übung wurden nicht bestätigt.</translation>
    </message>
    <message>
        <source>A drill is repeated from 1 to 100 times.</source>
        <translation>Eine Übung lässt sich 1- bis 100-mal ausführen.</translation>
    </message>
    <message>
        <source>Give --repeat a number in that range.</source>
        <translation>Geben Sie für --repeat eine Zahl in diesem Bereich an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration.</source>
        <translation>„%1“ ist keine Dauer.</translation>
    </message>
    <message>
        <source>Give --pace up to an hour, such as 4s.</source>
        <translation>Geben Sie für --pace höchstens eine Stunde an, etwa 4s.</translation>
    </message>
    <message>
        <source>--confirm names &quot;%1&quot;, but this cluster is &quot;%2&quot;.</source>
        <translation>--confirm nennt „%1“, aber dieser Cluster heißt „%2“.</translation>
    </message>
    <message>
        <source>Check that it is the cluster you mean.</source>
        <translation>Prüfen Sie, ob es der gemeinte Cluster ist.</translation>
    </message>
    <message>
        <source>Each fault must be confirmed, and there is no terminal to ask on.</source>
        <translation>Jede Störung muss bestätigt werden, aber es gibt kein Terminal für die Rückfrage.</translation>
    </message>
    <message>
        <source>See what it would do with --dry-run, then pass --yes.</source>
        <translation>Sehen Sie mit --dry-run, was geschehen würde, und geben Sie dann --yes an.</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Was zu ändern ist</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>%1, until healed</source>
        <translation>%1, bis zur Behebung</translation>
    </message>
    <message>
        <source>Predicted impact</source>
        <translation>Vorhergesagte Auswirkung</translation>
    </message>
    <message>
        <source>Commands for node %1, on %2</source>
        <translation>Befehle für Knoten %1, auf %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source> [y/N] </source>
        <translation> [y/N] </translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Es gibt kein Display, auf dem sich das Fenster öffnen ließe.</translation>
    </message>
    <message>
        <source>Set DISPLAY, or use a command that needs none: see brokerdrill --help.</source>
        <translation>Setzen Sie DISPLAY oder nutzen Sie einen Befehl, der keines braucht: siehe brokerdrill --help.</translation>
    </message>
    <message>
        <source>The profile names the environment variable %1, which is not set.</source>
        <translation>Das Profil nennt die Umgebungsvariable %1, die nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Set it, or remove it from the profile to be asked.</source>
        <translation>Setzen Sie sie, oder entfernen Sie sie aus dem Profil, um gefragt zu werden.</translation>
    </message>
    <message>
        <source>%1 no longer holds the secret %2.</source>
        <translation>%1 enthält das Geheimnis %2 nicht mehr.</translation>
    </message>
    <message>
        <source>Import it again, or change &quot;secrets&quot; in the profile.</source>
        <translation>Importieren Sie es erneut oder ändern Sie „secrets“ im Profil.</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Passwort für %1:</translation>
    </message>
    <message>
        <source>The password for %1 was not given.</source>
        <translation>Das Passwort für %1 wurde nicht angegeben.</translation>
    </message>
    <message>
        <source>Where nobody can be asked, name an environment variable in the profile: secrets: {%1: &quot;env:NAME&quot;}.</source>
        <translation>Wo niemand gefragt werden kann, nennen Sie im Profil eine Umgebungsvariable: secrets: {%1: &quot;env:NAME&quot;}.</translation>
    </message>
    <message>
        <source>%1 holds no revocation list.</source>
        <translation>%1 enthält keine Sperrliste.</translation>
    </message>
    <message>
        <source>Give it as PEM.</source>
        <translation>Geben Sie sie als PEM an.</translation>
    </message>
    <message>
        <source>The key store has no key &quot;%1&quot;.</source>
        <translation>Der Keystore hat keinen Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>The brokers accept several keys of the store. Use &quot;%1&quot;, which is made out to %2?</source>
        <translation>Die Broker akzeptieren mehrere Schlüssel des Keystores. „%1“ verwenden, ausgestellt auf %2?</translation>
    </message>
    <message>
        <source>The brokers accept several keys of the store: %1.</source>
        <translation>Die Broker akzeptieren mehrere Schlüssel des Keystores: %1.</translation>
    </message>
    <message>
        <source>Name one in the profile, as ssl.key.alias.</source>
        <translation>Nennen Sie einen im Profil, als ssl.key.alias.</translation>
    </message>
    <message>
        <source>The client&apos;s key has no certificate, or one that is too weak or not its own.</source>
        <translation>Zum Schlüssel des Clients fehlt das Zertifikat, oder es ist zu schwach oder gehört nicht zu ihm.</translation>
    </message>
    <message>
        <source>Check ssl.certificate.location and ssl.key.location, or the key store.</source>
        <translation>Prüfen Sie ssl.certificate.location und ssl.key.location oder den Keystore.</translation>
    </message>
    <message>
        <source>the OAuth client %1</source>
        <translation>den OAuth-Client %1</translation>
    </message>
    <message>
        <source>SASL %1 needs a user.</source>
        <translation>SASL %1 braucht einen Benutzer.</translation>
    </message>
    <message>
        <source>Give one as sasl.username.</source>
        <translation>Geben Sie einen als sasl.username an.</translation>
    </message>
    <message>
        <source>the Kafka user %1 on %2</source>
        <translation>den Kafka-Benutzer %1 auf %2</translation>
    </message>
    <message>
        <source>%1 logs in by OAUTHBEARER, and has no way to get its token.</source>
        <translation>%1 meldet sich mit OAUTHBEARER an und hat keinen Weg zu seinem Token.</translation>
    </message>
    <message>
        <source>It needs sasl.oauthbearer.token.endpoint.url, and a client id with its secret.</source>
        <translation>Nötig sind sasl.oauthbearer.token.endpoint.url und eine Client-ID mit ihrem Secret.</translation>
    </message>
    <message>
        <source>%1 holds no settings of a Kafka client.</source>
        <translation>%1 enthält keine Einstellungen eines Kafka-Clients.</translation>
    </message>
    <message>
        <source>It needs lines such as bootstrap.servers=host:9092.</source>
        <translation>Nötig sind Zeilen wie bootstrap.servers=host:9092.</translation>
    </message>
    <message>
        <source>%1, line %2, key &quot;%3&quot;</source>
        <translation>%1, Zeile %2, Schlüssel „%3“</translation>
    </message>
    <message>
        <source>this line is torn off the JAAS line before it.</source>
        <translation>diese Zeile ist von der JAAS-Zeile davor abgerissen.</translation>
    </message>
    <message>
        <source>End that line with a backslash, and nothing after it.</source>
        <translation>Beenden Sie jene Zeile mit einem Backslash, auf den nichts mehr folgt.</translation>
    </message>
    <message>
        <source>%1 does not say which SASL mechanism it means.</source>
        <translation>%1 gibt nicht an, welcher SASL-Mechanismus gemeint ist.</translation>
    </message>
    <message>
        <source>%1 bears on security, and brokerdrill does not understand it.</source>
        <translation>%1 betrifft die Sicherheit und wird von brokerdrill nicht verstanden.</translation>
    </message>
    <message>
        <source>Remove it from a copy of the file, if the cluster can be reached safely without it.</source>
        <translation>Entfernen Sie es aus einer Kopie der Datei, wenn der Cluster auch ohne sicher erreichbar ist.</translation>
    </message>
    <message>
        <source>Add sasl.mechanism, with PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512.</source>
        <translation>Ergänzen Sie sasl.mechanism mit PLAIN, SCRAM-SHA-256 oder SCRAM-SHA-512.</translation>
    </message>
    <message>
        <source>the login module %1</source>
        <translation>das Login-Modul %1</translation>
    </message>
    <message>
        <source>librdkafka cannot log in with a delegation token.</source>
        <translation>librdkafka kann sich nicht mit einem Delegation-Token anmelden.</translation>
    </message>
    <message>
        <source>Use a SCRAM user and its password.</source>
        <translation>Verwenden Sie einen SCRAM-Benutzer und sein Passwort.</translation>
    </message>
    <message>
        <source>the option %1</source>
        <translation>die Option %1</translation>
    </message>
    <message>
        <source>The probes cannot take the value of %1, and go without it.</source>
        <translation>Die Sonden können den Wert von %1 nicht übernehmen und kommen ohne ihn aus.</translation>
    </message>
    <message>
        <source>this setting</source>
        <translation>diese Einstellung</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>the file has no security.protocol that would use this, so the connection would be plaintext.</source>
        <translation>die Datei hat kein security.protocol, das dies nutzen würde; die Verbindung wäre also unverschlüsselt.</translation>
    </message>
    <message>
        <source>Add security.protocol: SSL or SASL_SSL, or PLAINTEXT if that is meant.</source>
        <translation>Ergänzen Sie security.protocol: SSL oder SASL_SSL, oder PLAINTEXT, wenn das gemeint ist.</translation>
    </message>
    <message>
        <source>%1 is not used, since security.protocol is %2.</source>
        <translation>%1 wird nicht verwendet, da security.protocol %2 ist.</translation>
    </message>
    <message>
        <source>Set its environment variable, or put the value in its place. A password may be written ${env:NAME}.</source>
        <translation>Setzen Sie seine Umgebungsvariable oder tragen Sie den Wert ein. Ein Passwort kann als ${env:NAME} stehen.</translation>
    </message>
    <message>
        <source>its PEM text is cut short, or is not of the kind that this key takes.</source>
        <translation>der PEM-Text ist abgeschnitten oder nicht von der Art, die dieser Schlüssel verlangt.</translation>
    </message>
    <message>
        <source>End each of its lines but the last with a backslash.</source>
        <translation>Beenden Sie jede seiner Zeilen außer der letzten mit einem Backslash.</translation>
    </message>
    <message>
        <source>the user name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>the password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>%1 has unfilled markers in place of %2.</source>
        <translation>%1 hat nicht ausgefüllte Platzhalter für: %2.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>Put the values in their place. A password may be written ${env:NAME}.</source>
        <translation>Tragen Sie die Werte ein. Ein Passwort kann als ${env:NAME} stehen.</translation>
    </message>
    <message>
        <source>the text is not UTF-8.</source>
        <translation>der Text ist kein UTF-8.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>it holds a placeholder that some other program fills in.</source>
        <translation>hier steht ein Platzhalter, den ein anderes Programm ausfüllt.</translation>
    </message>
    <message>
        <source>%1 names no user for SASL %2.</source>
        <translation>%1 nennt keinen Benutzer für SASL %2.</translation>
    </message>
    <message>
        <source>Add sasl.jaas.config with a username. If it goes on in the next line, end the first with a backslash.</source>
        <translation>Ergänzen Sie sasl.jaas.config mit einem username. Geht der Eintrag in der nächsten Zeile weiter, beenden Sie die erste mit einem Backslash.</translation>
    </message>
    <message>
        <source>The host name check is off: any certificate from a trusted CA passes for a broker&apos;s.</source>
        <translation>Die Hostnamenprüfung ist aus: Jedes Zertifikat einer vertrauenswürdigen CA gilt als das eines Brokers.</translation>
    </message>
    <message>
        <source>Certificates are not checked at all: anyone can pass for a broker.</source>
        <translation>Zertifikate werden gar nicht geprüft: Jeder kann sich als Broker ausgeben.</translation>
    </message>
    <message>
        <source>The producer&apos;s acks, timeouts and retries go to a second probe, which shows a fault as your application would feel it.</source>
        <translation>Acks, Timeouts und Wiederholungen des Producers gehen an eine zweite Sonde, die eine Störung so zeigt, wie Ihre Anwendung sie spüren würde.</translation>
    </message>
    <message>
        <source>The password travels unencrypted.</source>
        <translation>Das Passwort wird unverschlüsselt übertragen.</translation>
    </message>
    <message>
        <source>It logs in by IAM, with the credentials that your aws program has.</source>
        <translation>Die Anmeldung erfolgt per IAM, mit den Zugangsdaten Ihres aws-Programms.</translation>
    </message>
    <message>
        <source>It logs in with the Kerberos ticket that you get from kinit.</source>
        <translation>Die Anmeldung erfolgt mit dem Kerberos-Ticket, das Sie von kinit erhalten.</translation>
    </message>
    <message>
        <source>%1 is not on this machine. Copy it here, or correct %2.</source>
        <translation>%1 liegt nicht auf diesem Rechner. Kopieren Sie die Datei hierher oder korrigieren Sie %2.</translation>
    </message>
    <message>
        <source>%1 is a JKS store, which librdkafka does not read. It is converted with Java&apos;s keytool on connecting.</source>
        <translation>%1 ist ein JKS-Speicher, den librdkafka nicht liest. Er wird beim Verbinden mit Javas keytool umgewandelt.</translation>
    </message>
    <message>
        <source>a certificate or a key</source>
        <translation>ein Zertifikat oder Schlüssel</translation>
    </message>
    <message>
        <source>a Kubernetes manifest</source>
        <translation>ein Kubernetes-Manifest</translation>
    </message>
    <message>
        <source>a Compose file</source>
        <translation>eine Compose-Datei</translation>
    </message>
    <message>
        <source>a profile already</source>
        <translation>bereits ein Profil</translation>
    </message>
    <message>
        <source>a JAAS file</source>
        <translation>eine JAAS-Datei</translation>
    </message>
    <message>
        <source>TOML or INI</source>
        <translation>TOML oder INI</translation>
    </message>
    <message>
        <source>a file of environment variables</source>
        <translation>eine Datei mit Umgebungsvariablen</translation>
    </message>
    <message>
        <source>a broker&apos;s server.properties</source>
        <translation>die server.properties eines Brokers</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 ist keine Textdatei.</translation>
    </message>
    <message>
        <source>Choose the client&apos;s settings, saved as UTF-8, and not a key store.</source>
        <translation>Wählen Sie die als UTF-8 gespeicherten Client-Einstellungen, keinen Keystore.</translation>
    </message>
    <message>
        <source>%1 is %2, which is not imported.</source>
        <translation>%1 ist %2; das wird nicht importiert.</translation>
    </message>
    <message>
        <source>Put the client&apos;s settings into a properties file, one a line, such as bootstrap.servers=host:9092.</source>
        <translation>Schreiben Sie die Client-Einstellungen in eine Properties-Datei, eine je Zeile, etwa bootstrap.servers=host:9092.</translation>
    </message>
    <message>
        <source>TLS 1.2 and 1.3 are both on by default.</source>
        <translation>TLS 1.2 und 1.3 sind beide standardmäßig an.</translation>
    </message>
    <message>
        <source>Write TLSv1.3, or leave it out.</source>
        <translation>Schreiben Sie TLSv1.3 oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>this setting would run code, and is not passed on.</source>
        <translation>diese Einstellung würde Code ausführen und wird nicht weitergegeben.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Entfernen Sie den Eintrag.</translation>
    </message>
    <message>
        <source>librdkafka has no such setting.</source>
        <translation>librdkafka kennt diese Einstellung nicht.</translation>
    </message>
    <message>
        <source>Its names differ from Java&apos;s in places: see its CONFIGURATION.md.</source>
        <translation>Seine Namen weichen teils von denen in Java ab: siehe seine CONFIGURATION.md.</translation>
    </message>
    <message>
        <source>Correct the value.</source>
        <translation>Korrigieren Sie den Wert.</translation>
    </message>
    <message>
        <source>Write it as: MODULE required username=&quot;…&quot; password=&quot;…&quot;; and if it goes on in the next line, end this one with a backslash and nothing after it.</source>
        <translation>Schreiben Sie: MODULE required username=&quot;…&quot; password=&quot;…&quot;; geht der Eintrag in der nächsten Zeile weiter, beenden Sie diese mit einem Backslash, auf den nichts mehr folgt.</translation>
    </message>
    <message>
        <source>a quote is not closed.</source>
        <translation>ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>it has curly quotes, as text from a document does.</source>
        <translation>hier stehen typografische Anführungszeichen, wie in Text aus einem Dokument.</translation>
    </message>
    <message>
        <source>Type straight ones.</source>
        <translation>Tippen Sie gerade Anführungszeichen.</translation>
    </message>
    <message>
        <source>it does not start with a login module and the word &quot;required&quot;.</source>
        <translation>der Eintrag beginnt nicht mit einem Login-Modul und dem Wort „required“.</translation>
    </message>
    <message>
        <source>it goes on after the semicolon.</source>
        <translation>der Eintrag geht nach dem Semikolon weiter.</translation>
    </message>
    <message>
        <source>Keep one login module.</source>
        <translation>Behalten Sie nur ein Login-Modul.</translation>
    </message>
    <message>
        <source>option %1 is not of the form name=&quot;value&quot;.</source>
        <translation>Option %1 hat nicht die Form name=&quot;value&quot;.</translation>
    </message>
    <message>
        <source>The password for %1 is wrong.</source>
        <translation>Das Passwort für %1 ist falsch.</translation>
    </message>
    <message>
        <source>Check it, and where the profile takes it from.</source>
        <translation>Prüfen Sie es, und auch, woher das Profil es bezieht.</translation>
    </message>
    <message>
        <source>%1 is encrypted with the outdated cipher %2.</source>
        <translation>%1 ist mit dem veralteten Verfahren %2 verschlüsselt.</translation>
    </message>
    <message>
        <source>Encrypt it anew with &quot;openssl pkey -provider legacy -provider default -aes256 -in OLD -out NEW&quot;.</source>
        <translation>Verschlüsseln Sie die Datei neu mit „openssl pkey -provider legacy -provider default -aes256 -in OLD -out NEW“.</translation>
    </message>
    <message>
        <source>%1 is not a PEM, PKCS#12 or JKS file.</source>
        <translation>%1 ist keine PEM-, PKCS#12- oder JKS-Datei.</translation>
    </message>
    <message>
        <source>Check that it is the file you meant, and that it is whole.</source>
        <translation>Prüfen Sie, ob es die gemeinte Datei ist und ob sie vollständig ist.</translation>
    </message>
    <message>
        <source>Copy it into a new store with &quot;keytool -importkeystore -srckeystore OLD -destkeystore NEW -deststoretype PKCS12&quot;, on Java 17 or newer.</source>
        <translation>Kopieren Sie den Inhalt mit „keytool -importkeystore -srckeystore OLD -destkeystore NEW -deststoretype PKCS12“ in einen neuen Speicher, unter Java 17 oder neuer.</translation>
    </message>
    <message>
        <source>%1 is a JKS store, which takes Java&apos;s keytool to read.</source>
        <translation>%1 ist ein JKS-Speicher; zum Lesen ist Javas keytool nötig.</translation>
    </message>
    <message>
        <source>Install Java, or convert the store to PKCS#12 on a machine that has it.</source>
        <translation>Installieren Sie Java oder wandeln Sie den Speicher auf einem Rechner mit Java in PKCS#12 um.</translation>
    </message>
    <message>
        <source>keytool cannot read %1: %2.</source>
        <translation>keytool kann %1 nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 holds no private key.</source>
        <translation>%1 enthält keinen privaten Schlüssel.</translation>
    </message>
    <message>
        <source>%1 holds no certificate.</source>
        <translation>%1 enthält kein Zertifikat.</translation>
    </message>
    <message>
        <source>It needs a desktop session, and secret-tool from the package libsecret-tools. Otherwise keep the secret in an environment variable, or be asked for it.</source>
        <translation>Er braucht eine Desktop-Sitzung und secret-tool aus dem Paket libsecret-tools. Legen Sie das Geheimnis sonst in eine Umgebungsvariable oder lassen Sie sich danach fragen.</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1).</source>
        <translation>Der Schlüsselbund des Systems ist nicht nutzbar (%1).</translation>
    </message>
    <message>
        <source>The system keychain did not take the secret.</source>
        <translation>Der Schlüsselbund des Systems hat das Geheimnis nicht angenommen.</translation>
    </message>
    <message>
        <source>Unlock it first.</source>
        <translation>Entsperren Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>line %1: \u is not followed by four hexadecimal digits.</source>
        <translation>Zeile %1: Auf \u folgen keine vier Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>Write a backslash twice, or a path with forward slashes.</source>
        <translation>Schreiben Sie einen Backslash doppelt oder einen Pfad mit normalen Schrägstrichen.</translation>
    </message>
    <message>
        <source>line %1 is not of the form key=value.</source>
        <translation>Zeile %1 hat nicht die Form key=value.</translation>
    </message>
    <message>
        <source>Correct it, or make it a comment with #.</source>
        <translation>Korrigieren Sie sie oder machen Sie sie mit # zum Kommentar.</translation>
    </message>
    <message>
        <source>Step %1 finds nothing wrong</source>
        <translation>Schritt %1 findet keinen Fehler</translation>
    </message>
    <message>
        <source>What it found is not on record.</source>
        <translation>Sein Ergebnis ist nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>The business state was wrong only where the drill expects that</source>
        <translation>Der fachliche Zustand war nur dort falsch, wo die Übung es erwartet</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) checked.</source>
        <translation>
            <numerusform>%n Schritt geprüft.</numerusform>
            <numerusform>%n Schritte geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Events were sent, and no step read them back.</source>
        <translation>Ereignisse wurden gesendet, aber kein Schritt hat sie zurückgelesen.</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>The run was carried out to its end</source>
        <translation>Der Lauf wurde bis zum Ende ausgeführt</translation>
    </message>
    <message>
        <source>The recording breaks off at %1.</source>
        <translation>Die Aufzeichnung bricht bei %1 ab.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>Er dauerte %1.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Er wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Every fault was verified where it was applied</source>
        <translation>Jede Störung wurde dort nachgewiesen, wo sie ausgelöst wurde</translation>
    </message>
    <message>
        <source>Not verified on node %1.</source>
        <translation>Auf Knoten %1 nicht nachgewiesen.</translation>
    </message>
    <message>
        <source>%1 of %1.</source>
        <translation>%1 von %1.</translation>
    </message>
    <message>
        <source>Every fault was undone</source>
        <translation>Jede Störung wurde zurückgenommen</translation>
    </message>
    <message>
        <source>The fault on node %1 did not hold as the drill says.</source>
        <translation>Die Störung auf Knoten %1 hielt nicht so an, wie die Übung es vorsieht.</translation>
    </message>
    <message>
        <source>The undo failed on node %1: %2</source>
        <translation>Die Rücknahme auf Knoten %1 ist gescheitert: %2</translation>
    </message>
    <message>
        <source>The undo on node %1 was not read back. &quot;brokerdrill heal&quot; checks the hosts.</source>
        <translation>Die Rücknahme auf Knoten %1 wurde nicht nachgeprüft. „brokerdrill heal“ prüft die Hosts.</translation>
    </message>
    <message>
        <source>Every node recovered</source>
        <translation>Jeder Knoten hat sich erholt</translation>
    </message>
    <message>
        <source>Node %1 did not recover in time.</source>
        <translation>Knoten %1 hat sich nicht rechtzeitig erholt.</translation>
    </message>
    <message>
        <source>Node %1 was not seen to recover.</source>
        <translation>Eine Erholung von Knoten %1 wurde nicht beobachtet.</translation>
    </message>
    <message>
        <source>Answering, registered, and in sync as before.</source>
        <translation>Antwortet, ist registriert und synchron wie zuvor.</translation>
    </message>
    <message>
        <source>The supervisor restarted the broker</source>
        <translation>Der Supervisor hat den Broker neu gestartet</translation>
    </message>
    <message>
        <source>Node %1: after %2.</source>
        <translation>Knoten %1: nach %2.</translation>
    </message>
    <message>
        <source>Node %1: not within %2, so the undo started it.</source>
        <translation>Knoten %1: nicht innerhalb von %2, daher hat die Rücknahme ihn gestartet.</translation>
    </message>
    <message>
        <source>Node %1: the fault was undone before that was known.</source>
        <translation>Knoten %1: Die Störung wurde zurückgenommen, bevor das feststand.</translation>
    </message>
    <message>
        <source>The whole log was read back</source>
        <translation>Das ganze Log wurde zurückgelesen</translation>
    </message>
    <message>
        <source>It was not read.</source>
        <translation>Es wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>%1 records.</source>
        <translation>%1 Datensätze.</translation>
    </message>
    <message>
        <source>The console ran without a break</source>
        <translation>Die Konsole lief ohne Unterbrechung</translation>
    </message>
    <message>
        <source>It stood still for %1, and measured nothing meanwhile.</source>
        <translation>Sie stand %1 lang still und hat währenddessen nichts gemessen.</translation>
    </message>
    <message>
        <source>The run file is intact</source>
        <translation>Die Laufdatei ist unversehrt</translation>
    </message>
    <message>
        <source>It is damaged, and only the rest is shown. Not readable: %1.</source>
        <translation>Sie ist beschädigt, und nur der Rest wird gezeigt. Nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>No stop rule fired</source>
        <translation>Keine Stoppregel hat ausgelöst</translation>
    </message>
    <message>
        <source>The drill went as it is written</source>
        <translation>Die Übung verlief wie beschrieben</translation>
    </message>
    <message>
        <source>The operator skipped a step, healed a fault before its time, or reset a group.</source>
        <translation>Der Bediener hat einen Schritt übersprungen, eine Störung vorzeitig behoben oder eine Gruppe zurückgesetzt.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 had read nothing from %2.</source>
        <translation>%1 hatte nichts gelesen: %2.</translation>
    </message>
    <message>
        <source>Someone&apos;s open transaction in that topic would hold it up.</source>
        <translation>Eine fremde offene Transaktion in diesem Topic würde ihn aufhalten.</translation>
    </message>
    <message>
        <source>%3 had stood still for %1, on %2.</source>
        <translation>%3 stand seit %1 still, auf %2.</translation>
    </message>
    <message>
        <source>The group %1 had not caught up.</source>
        <translation>Die Gruppe %1 hatte nicht aufgeholt.</translation>
    </message>
    <message>
        <source>It could not be seen whether the group %1 caught up.</source>
        <translation>Ob die Gruppe %1 aufgeholt hat, war nicht zu sehen.</translation>
    </message>
    <message>
        <source>%1 lost nothing that was acknowledged</source>
        <translation>%1 hat nichts Bestätigtes verloren</translation>
    </message>
    <message>
        <source>%1 kept running</source>
        <translation>%1 lief durchgehend</translation>
    </message>
    <message>
        <source>At %1 it %2.</source>
        <translation>Bei %1: %2.</translation>
    </message>
    <message>
        <source>Its last lines: %1</source>
        <translation>Die letzten Zeilen: %1</translation>
    </message>
    <message>
        <source>Every round was decided</source>
        <translation>Jede Runde wurde entschieden</translation>
    </message>
    <message>
        <source>%1 of %2 rounds could be held.</source>
        <translation>%1 von %2 Runden konnten stattfinden.</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>Verloren: %1.</translation>
    </message>
    <message>
        <source>%1 lost no record</source>
        <translation>%1 verlor keinen Datensatz</translation>
    </message>
    <message>
        <source>%1 went on after every fault</source>
        <translation>%1 arbeitete nach jeder Störung weiter</translation>
    </message>
    <message>
        <source>Kafka recovered, and the application did not.</source>
        <translation>Kafka hat sich erholt, die Anwendung nicht.</translation>
    </message>
    <message>
        <source>%1 duplicated no record</source>
        <translation>%1 verdoppelte keinen Datensatz</translation>
    </message>
    <message>
        <source>Duplicated: %1.</source>
        <translation>Verdoppelt: %1.</translation>
    </message>
    <message>
        <source>No transaction of %1 can be read in part</source>
        <translation>Keine Transaktion von %1 ist nur teilweise lesbar</translation>
    </message>
    <message>
        <source>Read in part: %1.</source>
        <translation>Teilweise lesbar: %1.</translation>
    </message>
    <message>
        <source>No aborted record of %1 can be read</source>
        <translation>Kein abgebrochener Datensatz von %1 ist lesbar</translation>
    </message>
    <message>
        <source>Read all the same: %1.</source>
        <translation>Dennoch lesbar: %1.</translation>
    </message>
    <message>
        <source>Every probe worked before any fault</source>
        <translation>Jede Sonde arbeitete vor der ersten Störung</translation>
    </message>
    <message>
        <source>Every probe was working at the end</source>
        <translation>Jede Sonde arbeitete am Ende</translation>
    </message>
    <message>
        <source>The probe kept to its rate</source>
        <translation>Die Sonde hielt ihre Rate</translation>
    </message>
    <message>
        <source>Every request was sent</source>
        <translation>Jede Anfrage wurde gesendet</translation>
    </message>
    <message>
        <source>%1 were not, because too many were open; they show as errors. Lower the rate.</source>
        <translation>%1 wurden nicht gesendet, weil zu viele offen waren; sie erscheinen als Fehler. Senken Sie die Rate.</translation>
    </message>
    <message>
        <source>Every send has an outcome on record</source>
        <translation>Zu jeder Sendung ist ein Ergebnis aufgezeichnet</translation>
    </message>
    <message>
        <source>Some of those of %1 have none.</source>
        <translation>Zu einigen von %1 fehlt es.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>Measured between %1 and %2.</source>
        <translation>Gemessen: zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>Measured at least %1.</source>
        <translation>Gemessen: mindestens %1.</translation>
    </message>
    <message>
        <source>Measured %1.</source>
        <translation>Gemessen: %1.</translation>
    </message>
    <message>
        <source>Measured %1, in a run that was cut short or not verified.</source>
        <translation>Gemessen: %1, in einem vorzeitig beendeten oder nicht nachgewiesenen Lauf.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>There were no acknowledgements or reads to measure it by.</source>
        <translation>Es gab keine Bestätigungen oder Lesevorgänge, an denen sich das messen ließe.</translation>
    </message>
    <message>
        <source>Some sends have no outcome on record.</source>
        <translation>Zu einigen Sendungen ist kein Ergebnis aufgezeichnet.</translation>
    </message>
    <message>
        <source>A gap had not closed.</source>
        <translation>Eine Lücke hatte sich nicht geschlossen.</translation>
    </message>
    <message>
        <source>The console itself stood still during the widest gap.</source>
        <translation>Die Konsole selbst stand während der größten Lücke still.</translation>
    </message>
    <message>
        <source>The probe itself had fallen behind at that time.</source>
        <translation>Die Sonde selbst war zu dieser Zeit im Rückstand.</translation>
    </message>
    <message>
        <source>It was not seen before and after a fault.</source>
        <translation>Es wurde nicht sowohl vor als auch nach einer Störung beobachtet.</translation>
    </message>
    <message>
        <source>No request&apos;s id is in the topic, not even from before the fault. Check that the application writes there, and passes the id on as text.</source>
        <translation>Im Topic steht die ID keiner einzigen Anfrage, auch nicht aus der Zeit vor der Störung. Prüfen Sie, ob die Anwendung dorthin schreibt und die ID als Text weitergibt.</translation>
    </message>
    <message>
        <source>A part of the run file is damaged.</source>
        <translation>Ein Teil der Laufdatei ist beschädigt.</translation>
    </message>
    <message>
        <source>Only a complete read of the log could tell.</source>
        <translation>Das ließe sich nur durch vollständiges Lesen des Logs feststellen.</translation>
    </message>
    <message>
        <source>No record was acknowledged, so none could be lost.</source>
        <translation>Kein Datensatz wurde bestätigt, also konnte keiner verloren gehen.</translation>
    </message>
    <message>
        <source>Retention had removed part of the log.</source>
        <translation>Die Retention hatte einen Teil des Logs entfernt.</translation>
    </message>
    <message>
        <source>For some time it gave no answer.</source>
        <translation>Zeitweise kam keine Antwort.</translation>
    </message>
    <message>
        <source>It had not caught up.</source>
        <translation>Sie hatte nicht aufgeholt.</translation>
    </message>
    <message>
        <source>It made no progress in the whole run.</source>
        <translation>Im ganzen Lauf gab es keinen Fortschritt.</translation>
    </message>
    <message>
        <source>highest share of failures within 5 s</source>
        <translation>höchste Fehlerquote in 5 s</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>Fehler %1</translation>
    </message>
    <message>
        <source>writes still stopped at the end</source>
        <translation>Schreiben am Ende noch gestoppt</translation>
    </message>
    <message>
        <source>distinct records in the log</source>
        <translation>verschiedene Datensätze im Log</translation>
    </message>
    <message>
        <source>records out of order</source>
        <translation>Datensätze in falscher Reihenfolge</translation>
    </message>
    <message>
        <source>records stored with no answer</source>
        <translation>ohne Antwort gespeicherte Datensätze</translation>
    </message>
    <message>
        <source>records stored although refused</source>
        <translation>trotz Ablehnung gespeicherte Datensätze</translation>
    </message>
    <message>
        <source>transactions committed</source>
        <translation>festgeschriebene Transaktionen</translation>
    </message>
    <message>
        <source>transactions aborted</source>
        <translation>abgebrochene Transaktionen</translation>
    </message>
    <message>
        <source>transactions with no known ending</source>
        <translation>Transaktionen mit unbekanntem Ausgang</translation>
    </message>
    <message>
        <source>transactions that can be read in part</source>
        <translation>teilweise lesbare Transaktionen</translation>
    </message>
    <message>
        <source>reads still stopped at the end</source>
        <translation>Lesen am Ende noch gestoppt</translation>
    </message>
    <message>
        <source>rebalances</source>
        <translation>Rebalances</translation>
    </message>
    <message>
        <source>longest pause in a rebalance</source>
        <translation>längste Pause bei einem Rebalance</translation>
    </message>
    <message>
        <source>longest time without progress</source>
        <translation>längste Zeit ohne Fortschritt</translation>
    </message>
    <message>
        <source>largest lag</source>
        <translation>größter Rückstand</translation>
    </message>
    <message>
        <source>%1 records lie behind a transaction that is still open, where no committed read reaches.</source>
        <translation>%1 Datensätze liegen hinter einer noch offenen Transaktion, wohin kein Lesen mit read_committed reicht.</translation>
    </message>
    <message>
        <source>%1 records were not found, but the topic is compacted, and the cleaner may have removed them.</source>
        <translation>%1 Datensätze wurden nicht gefunden, aber das Topic ist kompaktiert, und der Cleaner kann sie entfernt haben.</translation>
    </message>
    <message>
        <source>%1 records may lie above a high watermark that stands still, where they cannot be read.</source>
        <translation>%1 Datensätze liegen womöglich über einer stillstehenden High Watermark, wo sie nicht lesbar sind.</translation>
    </message>
    <message>
        <source>The run has no such probe.</source>
        <translation>Der Lauf hat keine solche Sonde.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>acknowledged records lost</source>
        <translation>verlorene bestätigte Datensätze</translation>
    </message>
    <message>
        <source>sent records not in the log</source>
        <translation>gesendete Datensätze nicht im Log</translation>
    </message>
    <message>
        <source>Only a complete read of the output could tell.</source>
        <translation>Nur ein vollständiges Lesen der Ausgabe könnte das zeigen.</translation>
    </message>
    <message>
        <source>The application had not got to %1 records. Lower the rate, or give it more &quot;grace&quot;.</source>
        <translation>Die Anwendung war zu %1 Datensätzen noch nicht gekommen. Senken Sie die Rate, oder erhöhen Sie &quot;grace&quot;.</translation>
    </message>
    <message>
        <source>Kafka itself had not recovered.</source>
        <translation>Kafka selbst hatte sich nicht erholt.</translation>
    </message>
    <message>
        <source>records sent</source>
        <translation>gesendete Datensätze</translation>
    </message>
    <message>
        <source>records delivered</source>
        <translation>zugestellte Datensätze</translation>
    </message>
    <message>
        <source>records lost</source>
        <translation>verlorene Datensätze</translation>
    </message>
    <message>
        <source>duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>records still waiting in the input</source>
        <translation>Datensätze, die noch in der Eingabe warten</translation>
    </message>
    <message>
        <source>longest stall</source>
        <translation>längster Stillstand</translation>
    </message>
    <message>
        <source>stuck after Kafka had recovered</source>
        <translation>hängt, nachdem Kafka sich erholt hat</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>exits of its own</source>
        <translation>selbst verursachte Beendigungen</translation>
    </message>
    <message>
        <source>was ended by signal %1</source>
        <translation>wurde durch Signal %1 beendet</translation>
    </message>
    <message>
        <source>exited with status %1</source>
        <translation>endete mit Status %1</translation>
    </message>
    <message>
        <source>writes acknowledged</source>
        <translation>bestätigte Schreibvorgänge</translation>
    </message>
    <message>
        <source>writes refused</source>
        <translation>abgelehnte Schreibvorgänge</translation>
    </message>
    <message>
        <source>writes unanswered</source>
        <translation>unbeantwortete Schreibvorgänge</translation>
    </message>
    <message>
        <source>records read</source>
        <translation>gelesene Datensätze</translation>
    </message>
    <message>
        <source>longest write gap</source>
        <translation>längste Schreiblücke</translation>
    </message>
    <message>
        <source>longest read gap</source>
        <translation>längste Leselücke</translation>
    </message>
    <message>
        <source>caught up</source>
        <translation>aufgeholt</translation>
    </message>
    <message>
        <source>new leaders</source>
        <translation>neue Leader</translation>
    </message>
    <message>
        <source>election gap</source>
        <translation>Wahllücke</translation>
    </message>
    <message>
        <source>new controllers</source>
        <translation>neue Controller</translation>
    </message>
    <message>
        <source>new coordinators</source>
        <translation>neue Koordinatoren</translation>
    </message>
    <message>
        <source>partitions offline</source>
        <translation>Partitionen offline</translation>
    </message>
    <message>
        <source>brokers counted as alive</source>
        <translation>als lebend geltende Broker</translation>
    </message>
    <message>
        <source>brokers that lead</source>
        <translation>führende Broker</translation>
    </message>
    <message>
        <source>leader&apos;s place in the replica list</source>
        <translation>Platz des Leaders in der Replikatliste</translation>
    </message>
    <message>
        <source>time to catch up</source>
        <translation>Aufholzeit</translation>
    </message>
    <message>
        <source>fewest members</source>
        <translation>kleinste Mitgliederzahl</translation>
    </message>
    <message>
        <source>brokers that believe they lead</source>
        <translation>Broker, die sich für Leader halten</translation>
    </message>
    <message>
        <source>acknowledged records not found</source>
        <translation>nicht gefundene bestätigte Datensätze</translation>
    </message>
    <message>
        <source>acknowledged records above the high watermark</source>
        <translation>bestätigte Datensätze über der High Watermark</translation>
    </message>
    <message>
        <source>settings that differ</source>
        <translation>abweichende Einstellungen</translation>
    </message>
    <message>
        <source>settings that are the same</source>
        <translation>gleiche Einstellungen</translation>
    </message>
    <message>
        <source>events sent</source>
        <translation>gesendete Ereignisse</translation>
    </message>
    <message>
        <source>records that the client sent again</source>
        <translation>vom Client erneut gesendete Datensätze</translation>
    </message>
    <message>
        <source>events due</source>
        <translation>fällige Ereignisse</translation>
    </message>
    <message>
        <source>events acknowledged</source>
        <translation>bestätigte Ereignisse</translation>
    </message>
    <message>
        <source>requests kept, unacknowledged</source>
        <translation>aufbewahrte Anfragen, unbestätigt</translation>
    </message>
    <message>
        <source>distinct events in the log</source>
        <translation>verschiedene Ereignisse im Log</translation>
    </message>
    <message>
        <source>stored without a receipt</source>
        <translation>ohne Quittung gespeichert</translation>
    </message>
    <message>
        <source>records taken by retention</source>
        <translation>durch Retention entfernte Datensätze</translation>
    </message>
    <message>
        <source>records not as in the ledger</source>
        <translation>vom Sollbuch abweichende Datensätze</translation>
    </message>
    <message>
        <source>wrong final states</source>
        <translation>falsche Endzustände</translation>
    </message>
    <message>
        <source>wrong without business ids</source>
        <translation>falsch ohne fachliche IDs</translation>
    </message>
    <message>
        <source>subjects compared</source>
        <translation>verglichene Objekte</translation>
    </message>
    <message>
        <source>subjects that do not match</source>
        <translation>abweichende Objekte</translation>
    </message>
    <message>
        <source>events seen again</source>
        <translation>erneut gesehene Ereignisse</translation>
    </message>
    <message>
        <source>events applied twice</source>
        <translation>doppelt angewandte Ereignisse</translation>
    </message>
    <message>
        <source>records gone for good</source>
        <translation>endgültig verlorene Datensätze</translation>
    </message>
    <message>
        <source>first offset</source>
        <translation>erster Offset</translation>
    </message>
    <message>
        <source>busiest partition&apos;s share</source>
        <translation>Anteil der vollsten Partition</translation>
    </message>
    <message>
        <source>time on the busiest partition</source>
        <translation>Zeit auf der vollsten Partition</translation>
    </message>
    <message>
        <source>average time on a partition</source>
        <translation>mittlere Zeit je Partition</translation>
    </message>
    <message>
        <source>partitions moved</source>
        <translation>verschobene Partitionen</translation>
    </message>
    <message>
        <source>records to read again</source>
        <translation>erneut zu lesende Datensätze</translation>
    </message>
    <message>
        <source>records skipped</source>
        <translation>übersprungene Datensätze</translation>
    </message>
    <message>
        <source>resets refused</source>
        <translation>abgelehnte Resets</translation>
    </message>
    <message>
        <source>records covered</source>
        <translation>abgedeckte Datensätze</translation>
    </message>
    <message>
        <source>time until expired</source>
        <translation>Zeit bis zum Ablauf</translation>
    </message>
    <message>
        <source>records removed by the cleaner</source>
        <translation>vom Cleaner entfernte Datensätze</translation>
    </message>
    <message>
        <source>tombstones read</source>
        <translation>gelesene Tombstones</translation>
    </message>
    <message>
        <source>deleted keys in the view</source>
        <translation>gelöschte Schlüssel in der Sicht</translation>
    </message>
    <message>
        <source>time to build</source>
        <translation>Aufbauzeit</translation>
    </message>
    <message>
        <source>%1 holds no run.</source>
        <translation>%1 enthält keinen Lauf.</translation>
    </message>
    <message>
        <source>If the console died while writing it, keep the file that ends in -wal beside it.</source>
        <translation>Ist die Konsole beim Schreiben abgestürzt, lassen Sie die Datei mit der Endung -wal daneben liegen.</translation>
    </message>
    <message>
        <source>it names more than %1 probes</source>
        <translation>sie nennt mehr als %1 Sonden</translation>
    </message>
    <message>
        <source>Who held that role could not be seen.</source>
        <translation>Wer diese Rolle hatte, war nicht zu sehen.</translation>
    </message>
    <message>
        <source>No election was seen in time to measure it.</source>
        <translation>Keine Wahl wurde rechtzeitig beobachtet, um sie zu messen.</translation>
    </message>
    <message>
        <source>The role was still vacant.</source>
        <translation>Die Rolle war noch unbesetzt.</translation>
    </message>
    <message>
        <source>The roles were not being seen at that time.</source>
        <translation>Die Rollen waren zu dieser Zeit nicht zu sehen.</translation>
    </message>
    <message>
        <source>No replica told its offsets at that time.</source>
        <translation>Kein Replikat hat zu dieser Zeit seine Offsets gemeldet.</translation>
    </message>
    <message>
        <source>That step was not carried out.</source>
        <translation>Dieser Schritt wurde nicht ausgeführt.</translation>
    </message>
    <message>
        <source>That step did not wait for its receipts. Ask the step that collects them.</source>
        <translation>Dieser Schritt hat nicht auf seine Quittungen gewartet. Fragen Sie den Schritt ab, der sie einsammelt.</translation>
    </message>
    <message>
        <source>That step was too short to count anything in.</source>
        <translation>Dieser Schritt war zu kurz, um darin etwas zu zählen.</translation>
    </message>
    <message>
        <source>longest stall in writes</source>
        <translation>längster Stillstand beim Schreiben</translation>
    </message>
    <message>
        <source>longest stall in reads</source>
        <translation>längster Stillstand beim Lesen</translation>
    </message>
    <message>
        <source>longest stall in commits</source>
        <translation>längster Stillstand der Commits</translation>
    </message>
    <message>
        <source>smallest ISR</source>
        <translation>kleinste ISR</translation>
    </message>
    <message>
        <source>eligible leader replicas</source>
        <translation>wählbare Replikate (ELR)</translation>
    </message>
    <message>
        <source>largest replica lag</source>
        <translation>größter Rückstand eines Replikats</translation>
    </message>
    <message>
        <source>That step read no record.</source>
        <translation>Dieser Schritt hat keinen Datensatz gelesen.</translation>
    </message>
    <message>
        <source>That step did not measure it.</source>
        <translation>Dieser Schritt hat das nicht gemessen.</translation>
    </message>
    <message>
        <source>The console itself stood still during that step.</source>
        <translation>Die Konsole selbst stand während dieses Schritts still.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Check its permissions and the free space.</source>
        <translation>Prüfen Sie die Zugriffsrechte und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Prüfen Sie den Pfad und die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 KiB.</source>
        <translation>%1 überschreitet die Grenze von %2 KiB.</translation>
    </message>
    <message>
        <source>Check that it is the file you meant.</source>
        <translation>Prüfen Sie, ob es die gemeinte Datei ist.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Check that the folder exists, its permissions and the free space.</source>
        <translation>Prüfen Sie, ob der Ordner existiert, seine Zugriffsrechte und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot;.</source>
        <translation>Es gibt kein Programm &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Install it, or give its path. One beside the drill file is written ./NAME.</source>
        <translation>Installieren Sie es, oder geben Sie seinen Pfad an. Eines neben der Übungsdatei schreibt man ./NAME.</translation>
    </message>
    <message>
        <source>%1 is not executable.</source>
        <translation>%1 ist nicht ausführbar.</translation>
    </message>
    <message>
        <source>Make it so with chmod +x, or name the program that runs it first.</source>
        <translation>Ändern Sie das mit chmod +x, oder nennen Sie zuerst das Programm, das es ausführt.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>Install it, or put it on the PATH.</source>
        <translation>Installieren Sie das Programm oder nehmen Sie es in den PATH auf.</translation>
    </message>
    <message>
        <source>%1 did not finish within %2.</source>
        <translation>%1 wurde nicht innerhalb von %2 fertig.</translation>
    </message>
    <message>
        <source>%1 was ended by a signal.</source>
        <translation>%1 wurde durch ein Signal beendet.</translation>
    </message>
    <message>
        <source>en_US</source>
        <extracomment>The locale whose digit grouping and decimal mark go with this language.</extracomment>
        <translation>de_DE</translation>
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
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>this key is given twice.</source>
        <translation>dieser Schlüssel ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>Behalten Sie nur einen.</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep.</source>
        <translation>Werte sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Look for an alias that refers to itself.</source>
        <translation>Suchen Sie nach einem Alias, der auf sich selbst verweist.</translation>
    </message>
    <message>
        <source>the file holds more than %1 values, with its aliases expanded.</source>
        <translation>die Datei enthält mit aufgelösten Aliassen mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>Shorten it, or use fewer aliases.</source>
        <translation>Kürzen Sie sie oder verwenden Sie weniger Aliasse.</translation>
    </message>
    <message>
        <source>the file holds more than %1 MiB of text, with its aliases expanded.</source>
        <translation>die Datei enthält mit aufgelösten Aliasen mehr als %1 MiB Text.</translation>
    </message>
    <message>
        <source>Remove the lines with ``` around it.</source>
        <translation>Entfernen Sie die umgebenden Zeilen mit ```.</translation>
    </message>
    <message>
        <source>It holds no-break spaces, as text copied from a web page does: type plain spaces instead.</source>
        <translation>Sie enthält geschützte Leerzeichen, wie aus einer Webseite kopierter Text: Tippen Sie stattdessen normale Leerzeichen.</translation>
    </message>
    <message>
        <source>Its lines end in CR alone: save it with LF or CRLF.</source>
        <translation>Ihre Zeilen enden nur auf CR: Speichern Sie sie mit LF oder CRLF.</translation>
    </message>
    <message>
        <source>Indent with spaces, not tabs, and put straight quotes around text that holds a colon or starts with a sign such as &gt;.</source>
        <translation>Rücken Sie mit Leerzeichen ein, nicht mit Tabulatoren, und setzen Sie Text, der einen Doppelpunkt enthält oder mit einem Zeichen wie &gt; beginnt, in gerade Anführungszeichen.</translation>
    </message>
    <message>
        <source>a second document starts here.</source>
        <translation>hier beginnt ein zweites Dokument.</translation>
    </message>
    <message>
        <source>Keep one document in a file.</source>
        <translation>Lassen Sie nur ein Dokument in der Datei.</translation>
    </message>
    <message>
        <source>the file holds no &quot;key: value&quot; lines.</source>
        <translation>die Datei enthält keine Zeilen der Form „Schlüssel: Wert“.</translation>
    </message>
    <message>
        <source>Start it with &quot;version: 1&quot;, or check that it is the file you meant.</source>
        <translation>Beginnen Sie sie mit „version: 1“ oder prüfen Sie, ob es die gemeinte Datei ist.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>dies ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>this key needs a value.</source>
        <translation>dieser Schlüssel braucht einen Wert.</translation>
    </message>
    <message>
        <source>Add one, such as &quot;%1: %2&quot;.</source>
        <translation>Ergänzen Sie einen, etwa „%1: %2“.</translation>
    </message>
    <message>
        <source>unknown key.</source>
        <translation>unbekannter Schlüssel.</translation>
    </message>
    <message>
        <source>Put a space after the colon.</source>
        <translation>Setzen Sie ein Leerzeichen hinter den Doppelpunkt.</translation>
    </message>
    <message>
        <source>&quot;key: value&quot; pairs are expected here.</source>
        <translation>hier werden Paare der Form „Schlüssel: Wert“ erwartet.</translation>
    </message>
    <message>
        <source>Check the indentation, and that a space follows each colon.</source>
        <translation>Prüfen Sie die Einrückung und ob auf jeden Doppelpunkt ein Leerzeichen folgt.</translation>
    </message>
    <message>
        <source>a single value is expected here.</source>
        <translation>hier wird ein einzelner Wert erwartet.</translation>
    </message>
    <message>
        <source>Put straight quotes around text that holds a colon or brackets.</source>
        <translation>Setzen Sie Text mit Doppelpunkt oder Klammern in gerade Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Write it in plain digits, within that range.</source>
        <translation>Schreiben Sie sie nur mit Ziffern und innerhalb dieses Bereichs.</translation>
    </message>
    <message>
        <source>Write a number with its unit, such as 500ms, 1.5s or 2m.</source>
        <translation>Schreiben Sie eine Zahl mit Einheit, etwa 500ms, 1.5s oder 2m.</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 liegt außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>Use a duration from %1 to %2.</source>
        <translation>Verwenden Sie eine Dauer von %1 bis %2.</translation>
    </message>
    <message>
        <source>this setting has no value.</source>
        <translation>diese Einstellung hat keinen Wert.</translation>
    </message>
    <message>
        <source>Write it as &quot;name: value&quot;, with a space after the colon.</source>
        <translation>Schreiben Sie „Name: Wert“, mit einem Leerzeichen hinter dem Doppelpunkt.</translation>
    </message>
    <message>
        <source>format version %1 is newer than this program reads (%2).</source>
        <translation>Formatversion %1 ist neuer als die, die dieses Programm liest (%2).</translation>
    </message>
    <message>
        <source>Upgrade brokerdrill.</source>
        <translation>Aktualisieren Sie brokerdrill.</translation>
    </message>
    <message>
        <source>Waiting for every replica of %1 to be in sync</source>
        <translation>Warten, bis jedes Replikat von %1 synchron ist</translation>
    </message>
    <message>
        <source>%1 cannot be judged while some of its replicas are out of sync.</source>
        <translation>%1 lässt sich nicht beurteilen, solange einige seiner Replikate nicht synchron sind.</translation>
    </message>
    <message>
        <source>Put &quot;heal&quot; before this step.</source>
        <translation>Setzen Sie „heal“ vor diesen Schritt.</translation>
    </message>
    <message>
        <source>Waiting for the members of %1</source>
        <translation>Warten auf die Mitglieder von %1</translation>
    </message>
    <message>
        <source>%1 is reading</source>
        <translation>%1 liest</translation>
    </message>
    <message>
        <source>%1 has not been reset, so there is nothing to put back.</source>
        <translation>%1 wurde nicht zurückgesetzt, also ist nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>The reset of %1 was not previewed, so it is not carried out.</source>
        <translation>Für den Reset von %1 gab es keine Vorschau, daher wird er nicht ausgeführt.</translation>
    </message>
    <message>
        <source>describe its settings</source>
        <translation>Einstellungen beschreiben</translation>
    </message>
    <message>
        <source>%1 on the topic %2</source>
        <translation>%1 für das Topic %2</translation>
    </message>
    <message>
        <source>Waiting for retention, which the brokers apply every %1</source>
        <translation>Warten auf die Retention, die die Broker alle %1 anwenden</translation>
    </message>
    <message>
        <source>Waiting for retention</source>
        <translation>Warten auf die Retention</translation>
    </message>
    <message>
        <source>Retention did not empty %1 in time.</source>
        <translation>Die Retention hat %1 nicht rechtzeitig geleert.</translation>
    </message>
    <message>
        <source>Give the step longer with &quot;within&quot;, or use a lab started with --fast.</source>
        <translation>Geben Sie dem Schritt mit „within“ mehr Zeit oder nutzen Sie ein mit --fast gestartetes Labor.</translation>
    </message>
    <message>
        <source>The snapshot %1 was not taken.</source>
        <translation>Der Snapshot %1 wurde nicht erstellt.</translation>
    </message>
    <message>
        <source>The build stands still, and the cleaner has not come yet</source>
        <translation>Der Aufbau steht still, und der Cleaner war noch nicht da</translation>
    </message>
    <message>
        <source>The build stands still. The cleaner has taken the old values, and keeps the tombstone for now</source>
        <translation>Der Aufbau steht still. Der Cleaner hat die alten Werte entfernt und behält den Tombstone vorerst</translation>
    </message>
    <message>
        <source>The cleaner did not get that far with %1 in time.</source>
        <translation>Der Cleaner ist bei %1 nicht rechtzeitig so weit gekommen.</translation>
    </message>
    <message>
        <source>Shorten its segment.ms and delete.retention.ms, or give the step longer with &quot;within&quot;.</source>
        <translation>Verkürzen Sie dort segment.ms und delete.retention.ms oder geben Sie dem Schritt mit „within“ mehr Zeit.</translation>
    </message>
    <message>
        <source>Not every send had its outcome in time.</source>
        <translation>Nicht jeder Sendevorgang hatte rechtzeitig ein Ergebnis.</translation>
    </message>
    <message>
        <source>Shorten the producer&apos;s message.timeout.ms, or send with &quot;receipts: later&quot;.</source>
        <translation>Verkürzen Sie message.timeout.ms des Producers, oder senden Sie mit &quot;receipts: later&quot;.</translation>
    </message>
    <message numerus="yes">
        <source>The group %1 did not get there in time: it is %2, with %n member(s).</source>
        <translation>
            <numerusform>Die Gruppe %1 war nicht rechtzeitig so weit: Sie ist %2, mit %n Mitglied.</numerusform>
            <numerusform>Die Gruppe %1 war nicht rechtzeitig so weit: Sie ist %2, mit %n Mitgliedern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the cluster&apos;s health, or give the step longer with &quot;within&quot;.</source>
        <translation>Prüfen Sie den Zustand des Clusters oder geben Sie dem Schritt mit „within“ mehr Zeit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a profile file nor a saved cluster.</source>
        <translation>„%1“ ist weder eine Profildatei noch ein gespeicherter Cluster.</translation>
    </message>
    <message>
        <source>Kafka did not %1: this user lacks the ACL %2.</source>
        <translation>Kafka hat den Auftrag „%1“ nicht ausgeführt: Diesem Benutzer fehlt die ACL %2.</translation>
    </message>
    <message>
        <source>Have it granted with kafka-acls, or connect as another user.</source>
        <translation>Lassen Sie sie mit kafka-acls erteilen oder verbinden Sie sich als anderer Benutzer.</translation>
    </message>
    <message>
        <source>Topics at risk: %1, and %2 more.</source>
        <translation>Gefährdete Topics: %1 und %2 weitere.</translation>
    </message>
    <message>
        <source>Topics at risk: %1.</source>
        <translation>Gefährdete Topics: %1.</translation>
    </message>
    <message>
        <source>Without a quorum, no topic can survive another failure.</source>
        <translation>Ohne Quorum übersteht kein Topic einen weiteren Ausfall.</translation>
    </message>
    <message>
        <source>The prediction is incomplete.</source>
        <translation>Die Vorhersage ist unvollständig.</translation>
    </message>
    <message>
        <source>No host will undo this fault if this machine dies.</source>
        <translation>Kein Host nimmt diese Störung zurück, wenn dieser Rechner ausfällt.</translation>
    </message>
    <message>
        <source>A recovery drill that breaks brokers is meant for the practice cluster.</source>
        <translation>Eine Wiederherstellungsübung, die Broker stört, ist für den Übungscluster gedacht.</translation>
    </message>
    <message>
        <source>The fault was refused, because it would cause: %1.</source>
        <translation>Die Störung wurde abgelehnt, weil sie Folgendes verursachen würde: %1.</translation>
    </message>
    <message>
        <source>If the drill means to, add &quot;allow: [%1]&quot; to it, or pass --allow %2.</source>
        <translation>Ist das beabsichtigt, ergänzen Sie die Übung um „allow: [%1]“ oder geben Sie --allow %2 an.</translation>
    </message>
    <message>
        <source>The fault was refused, because the cluster&apos;s name was not confirmed.</source>
        <translation>Die Störung wurde abgelehnt, weil der Name des Clusters nicht bestätigt wurde.</translation>
    </message>
    <message>
        <source>To go ahead all the same, pass --confirm %1.</source>
        <translation>Um trotzdem fortzufahren, geben Sie --confirm %1 an.</translation>
    </message>
    <message>
        <source>Nothing was changed. Lower its min.insync.replicas until the copy is done, or accept that with --allow below-min-isr, or in a drill with &quot;allow: [below-min-isr]&quot;.</source>
        <translation>Nichts wurde geändert. Senken Sie sein min.insync.replicas, bis die Kopie fertig ist, oder nehmen Sie das mit --allow below-min-isr in Kauf, in einer Übung mit „allow: [below-min-isr]“.</translation>
    </message>
    <message>
        <source>The min ISR of %1 could not be read. If it is above the present number of replicas, writes with acks=all will stop until the new replicas have caught up.</source>
        <translation>Das Min-ISR von %1 war nicht lesbar. Liegt es über der jetzigen Zahl der Replikate, steht das Schreiben mit acks=all still, bis die neuen Replikate aufgeholt haben.</translation>
    </message>
    <message numerus="yes">
        <source>Writes with acks=all to %n partition(s) of %1 would stop until the new replicas have caught up: Kafka caps min ISR at the number of replicas, and a new replica raises that cap at once.</source>
        <translation>
            <numerusform>Das Schreiben mit acks=all auf %n Partition von %1 stünde still, bis die neuen Replikate aufgeholt haben: Kafka begrenzt Min-ISR auf die Zahl der Replikate, und ein neues Replikat hebt diese Grenze sofort an.</numerusform>
            <numerusform>Das Schreiben mit acks=all auf %n Partitionen von %1 stünde still, bis die neuen Replikate aufgeholt haben: Kafka begrenzt Min-ISR auf die Zahl der Replikate, und ein neues Replikat hebt diese Grenze sofort an.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address.</source>
        <translation>„%1“ ist keine Adresse.</translation>
    </message>
    <message>
        <source>Write host:port, or &quot;[address]:port&quot; in quotes for IPv6.</source>
        <translation>Schreiben Sie host:port, für IPv6 &quot;[address]:port&quot; in Anführungszeichen.</translation>
    </message>
    <message>
        <source>a profile holds no secrets.</source>
        <translation>ein Profil enthält keine Geheimnisse.</translation>
    </message>
    <message>
        <source>Name an environment variable with &quot;%1_env&quot;, or leave it out to be asked.</source>
        <translation>Nennen Sie mit „%1_env“ eine Umgebungsvariable oder lassen Sie die Angabe weg, um gefragt zu werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is more than a host name.</source>
        <translation>„%1“ ist mehr als ein Hostname.</translation>
    </message>
    <message>
        <source>Give the user and the port under their own keys.</source>
        <translation>Geben Sie Benutzer und Port unter ihren eigenen Schlüsseln an.</translation>
    </message>
    <message>
        <source>this is for &quot;access: local&quot;.</source>
        <translation>das gehört zu &quot;access: local&quot;.</translation>
    </message>
    <message>
        <source>For an SSH login, put it under &quot;ssh&quot;.</source>
        <translation>Für eine SSH-Anmeldung gehört es unter &quot;ssh&quot;.</translation>
    </message>
    <message>
        <source>a container is started and stopped by its engine.</source>
        <translation>ein Container wird von seiner Engine gestartet und gestoppt.</translation>
    </message>
    <message>
        <source>Leave this out.</source>
        <translation>Lassen Sie das weg.</translation>
    </message>
    <message>
        <source>this is for &quot;access: docker&quot; and &quot;access: podman&quot;.</source>
        <translation>das gehört zu &quot;access: docker&quot; und &quot;access: podman&quot;.</translation>
    </message>
    <message>
        <source>Add one of them. Over SSH, a container is found without its name.</source>
        <translation>Fügen Sie eines davon hinzu. Über SSH wird ein Container ohne seinen Namen gefunden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a container.</source>
        <translation>„%1“ ist kein Containername.</translation>
    </message>
    <message>
        <source>&quot;%1 ps&quot; lists them.</source>
        <translation>„%1 ps“ listet sie auf.</translation>
    </message>
    <message>
        <source>Say where it is, as in secrets: {%1: &quot;env:NAME&quot;}, or leave it out to be asked.</source>
        <translation>Geben Sie an, wo es liegt, etwa mit secrets: {%1: &quot;env:NAME&quot;}, oder lassen Sie es weg, um gefragt zu werden.</translation>
    </message>
    <message>
        <source>the brokers have a key of their own.</source>
        <translation>die Broker haben einen eigenen Schlüssel.</translation>
    </message>
    <message>
        <source>List them under &quot;bootstrap&quot;.</source>
        <translation>Führen Sie sie unter „bootstrap“ auf.</translation>
    </message>
    <message>
        <source>this is not a setting that holds a secret.</source>
        <translation>dies ist keine Einstellung, die ein Geheimnis enthält.</translation>
    </message>
    <message>
        <source>this must say where the secret is, and not hold it.</source>
        <translation>hier muss stehen, wo das Geheimnis liegt, nicht das Geheimnis selbst.</translation>
    </message>
    <message>
        <source>Write prompt, &quot;env:NAME&quot;, &quot;keychain:ENTRY&quot; or &quot;file:PATH&quot;.</source>
        <translation>Schreiben Sie prompt, &quot;env:NAME&quot;, &quot;keychain:ENTRY&quot; oder &quot;file:PATH&quot;.</translation>
    </message>
    <message>
        <source>Write host:port, with commas between several, and no quotes or comment.</source>
        <translation>Schreiben Sie host:port, mehrere durch Kommas getrennt, ohne Anführungszeichen und Kommentar.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is read-only: it injects no fault and writes no record.</source>
        <translation>Das Profil „%1“ erlaubt nur Lesen: Es löst keine Störung aus und schreibt keinen Datensatz.</translation>
    </message>
    <message>
        <source>To drill this cluster, remove &quot;read_only&quot; from the profile.</source>
        <translation>Um mit diesem Cluster zu üben, entfernen Sie „read_only“ aus dem Profil.</translation>
    </message>
    <message>
        <source>the list is empty.</source>
        <translation>die Liste ist leer.</translation>
    </message>
    <message>
        <source>Give at least one broker as host:port.</source>
        <translation>Geben Sie mindestens einen Broker als host:port an.</translation>
    </message>
    <message>
        <source>node %1 is listed twice.</source>
        <translation>Knoten %1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>Consumer groups have too few copies of their offsets. Losing a broker can stop groups, however well their topics are replicated.</source>
        <translation>Consumer-Gruppen haben zu wenige Kopien ihrer Offsets. Der Ausfall eines Brokers kann Gruppen stoppen, wie gut ihre Topics auch repliziert sind.</translation>
    </message>
    <message>
        <source>The transaction log has too few copies. Losing a broker can stop transactional producers.</source>
        <translation>Das Transaktionslog hat zu wenige Kopien. Der Ausfall eines Brokers kann transaktionale Producer stoppen.</translation>
    </message>
    <message>
        <source>Share groups have too few copies of their state. Losing a broker can stop them.</source>
        <translation>Share Groups haben zu wenige Kopien ihres Zustands. Der Ausfall eines Brokers kann sie anhalten.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 partitions)</source>
        <translation>%1 (%2 von %3 Partitionen)</translation>
    </message>
    <message>
        <source>%1, and %2 more.</source>
        <translation>%1 und %2 weitere.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has partitions with %n replica(s).</source>
        <translation>
            <numerusform>%1 hat Partitionen mit %n Replikat.</numerusform>
            <numerusform>%1 hat Partitionen mit %n Replikaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add replicas by reassignment: &quot;brokerdrill repair %1&quot; writes the plan. Raising %2 does not change a topic that exists.</source>
        <translation>Fügen Sie Replikate per Neuzuweisung hinzu: „brokerdrill repair %1“ schreibt den Plan. %2 zu erhöhen ändert kein bestehendes Topic.</translation>
    </message>
    <message>
        <source>%1 does not exist yet, and %2 is %3.</source>
        <translation>%1 existiert noch nicht, und %2 ist %3.</translation>
    </message>
    <message>
        <source>Set %1 to 3 on every broker before the topic is first used.</source>
        <translation>Setzen Sie %1 auf jedem Broker auf 3, bevor das Topic erstmals genutzt wird.</translation>
    </message>
    <message>
        <source>Broker %1 advertises %2.</source>
        <translation>Broker %1 gibt %2 bekannt.</translation>
    </message>
    <message>
        <source>Broker %1 holds replicas, and is not registered.</source>
        <translation>Broker %1 hält Replikate und ist nicht registriert.</translation>
    </message>
    <message>
        <source>Controller %1 is at %2.</source>
        <translation>Controller %1 hat die Adresse %2.</translation>
    </message>
    <message>
        <source>Our own, &quot;%1&quot;, ends on %2.</source>
        <translation>Unser eigenes, „%1“, endet am %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends on %2 (brokers: %3).</source>
        <translation>„%1“ endet am %2 (Broker: %3).</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>Knoten %1: %2</translation>
    </message>
    <message>
        <source>If this cluster is to have no SSH, write &quot;ssh: none&quot; in its profile.</source>
        <translation>Soll dieser Cluster kein SSH haben, schreiben Sie „ssh: none“ in sein Profil.</translation>
    </message>
    <message>
        <source>Some brokers do not answer. Each counts as down, and cannot be a target.</source>
        <translation>Einige Broker antworten nicht. Jeder gilt als ausgefallen und kann kein Ziel sein.</translation>
    </message>
    <message>
        <source>Check that the broker runs, and that this machine can reach the address in its advertised.listeners.</source>
        <translation>Prüfen Sie, ob der Broker läuft und ob dieser Rechner die Adresse in seinem advertised.listeners erreicht.</translation>
    </message>
    <message>
        <source>Some voters are missing from the controller quorum, so it survives fewer failures.</source>
        <translation>Im Controller-Quorum fehlen Stimmberechtigte, es übersteht also weniger Ausfälle.</translation>
    </message>
    <message>
        <source>Not fetching from the active controller: %1.</source>
        <translation>Rufen nicht vom aktiven Controller ab: %1.</translation>
    </message>
    <message>
        <source>Bring them back before any drill.</source>
        <translation>Holen Sie sie vor jeder Übung zurück.</translation>
    </message>
    <message>
        <source>Some controllers do not answer this machine, so their elections cannot be timed.</source>
        <translation>Einige Controller antworten diesem Rechner nicht, die Dauer ihrer Wahlen ist also nicht messbar.</translation>
    </message>
    <message>
        <source>Open the way to that address, or remove it from the profile.</source>
        <translation>Machen Sie diese Adresse erreichbar, oder entfernen Sie sie aus dem Profil.</translation>
    </message>
    <message>
        <source>Some topics have one replica. They go offline with their broker, and are lost with its disk.</source>
        <translation>Einige Topics haben nur ein Replikat. Sie gehen mit ihrem Broker offline und mit seiner Platte verloren.</translation>
    </message>
    <message>
        <source>Add replicas by reassignment: &quot;brokerdrill repair TOPIC&quot; writes the plan.</source>
        <translation>Fügen Sie Replikate per Neuzuweisung hinzu: „brokerdrill repair TOPIC“ schreibt den Plan.</translation>
    </message>
    <message>
        <source>Min ISR leaves no replica to spare. Losing one, even for a restart, stops writes with acks=all.</source>
        <translation>Min-ISR lässt kein Replikat in Reserve. Fällt eines aus, auch nur für einen Neustart, stoppt das Schreiben mit acks=all.</translation>
    </message>
    <message>
        <source>Keep min.insync.replicas below the number of replicas: 2 of 3 is usual.</source>
        <translation>Halten Sie min.insync.replicas unter der Zahl der Replikate: Üblich sind 2 von 3.</translation>
    </message>
    <message>
        <source>Min ISR is 1. Once the followers have fallen behind, acks=all promises only one copy.</source>
        <translation>Min-ISR ist 1. Sind die Follower erst zurückgefallen, verspricht acks=all nur eine Kopie.</translation>
    </message>
    <message>
        <source>Set min.insync.replicas to 2, on topics with three replicas.</source>
        <translation>Setzen Sie min.insync.replicas bei Topics mit drei Replikaten auf 2.</translation>
    </message>
    <message>
        <source>Unclean election is on. A replica that lacks acknowledged records may become leader.</source>
        <translation>Die unsaubere Wahl ist eingeschaltet. Ein Replikat, dem bestätigte Datensätze fehlen, kann Leader werden.</translation>
    </message>
    <message>
        <source>Set unclean.leader.election.enable to false, unless being up matters more than the data.</source>
        <translation>Setzen Sie unclean.leader.election.enable auf false, sofern Verfügbarkeit nicht wichtiger ist als die Daten.</translation>
    </message>
    <message>
        <source>Some partitions have no leader. Nothing can be written or read there.</source>
        <translation>Einige Partitionen haben keinen Leader. Dort lässt sich nichts schreiben oder lesen.</translation>
    </message>
    <message>
        <source>Bring back the brokers that were last in sync, before any drill.</source>
        <translation>Bringen Sie vor jeder Übung die Broker zurück, die zuletzt synchron waren.</translation>
    </message>
    <message>
        <source>Some partitions are below min ISR now. They refuse writes with acks=all.</source>
        <translation>Einige Partitionen sind jetzt unter Min-ISR. Sie lehnen Schreibvorgänge mit acks=all ab.</translation>
    </message>
    <message>
        <source>Bring back the replicas that are out of sync, before any drill.</source>
        <translation>Holen Sie vor jeder Übung die Replikate zurück, die nicht synchron sind.</translation>
    </message>
    <message>
        <source>Some replicas are out of sync. A fault now would be the second failure, not the first.</source>
        <translation>Einige Replikate sind nicht synchron. Eine Störung wäre jetzt der zweite Ausfall, nicht der erste.</translation>
    </message>
    <message>
        <source>Find the broker that is down or behind, and wait until it has caught up.</source>
        <translation>Suchen Sie den Broker, der ausgefallen oder im Rückstand ist, und warten Sie, bis er aufgeholt hat.</translation>
    </message>
    <message>
        <source>Replicas are being moved. That loads the brokers, and blurs what a drill measures.</source>
        <translation>Replikate werden gerade verschoben. Das belastet die Broker und verwischt, was eine Übung misst.</translation>
    </message>
    <message>
        <source>Wait for it to end: kafka-reassign-partitions --list shows what is left.</source>
        <translation>Warten Sie das Ende ab: kafka-reassign-partitions --list zeigt, was noch aussteht.</translation>
    </message>
    <message>
        <source>Some nodes name no zone, so what falls with a zone cannot be told in full.</source>
        <translation>Einige Knoten nennen keine Zone; was mit einer Zone ausfällt, lässt sich daher nicht vollständig sagen.</translation>
    </message>
    <message>
        <source>No zone is known for: %1.</source>
        <translation>Keine Zone bekannt für: %1.</translation>
    </message>
    <message>
        <source>No safe roll is possible, so no node was stopped. The order would be: %1.</source>
        <translation>Ein sicherer rollierender Neustart ist nicht möglich, daher wurde kein Knoten gestoppt. Die Reihenfolge wäre: %1.</translation>
    </message>
    <message>
        <source>The controller quorum would be lost.</source>
        <translation>Das Controller-Quorum ginge verloren.</translation>
    </message>
    <message>
        <source>These topics would take no writes with acks=all: %1.</source>
        <translation>Diese Topics nähmen keine Schreibvorgänge mit acks=all an: %1.</translation>
    </message>
    <message>
        <source>These topics would go offline: %1.</source>
        <translation>Diese Topics gingen offline: %1.</translation>
    </message>
    <message>
        <source>&quot;brokerdrill check&quot; tells how to fix that. To accept it, pass --allow %1.</source>
        <translation>„brokerdrill check“ sagt, wie sich das beheben lässt. Um es hinzunehmen, geben Sie --allow %1 an.</translation>
    </message>
    <message>
        <source>Set broker.rack on brokers. A dedicated controller tells none: give it a &quot;zone&quot; under the profile&apos;s nodes.</source>
        <translation>Setzen Sie broker.rack auf den Brokern. Ein dedizierter Controller meldet keine: Geben Sie ihm bei den Knoten des Profils eine „zone“.</translation>
    </message>
    <message>
        <source>Some partitions have all their replicas in one zone, and go offline with it.</source>
        <translation>Einige Partitionen haben alle Replikate in einer Zone und gehen mit ihr offline.</translation>
    </message>
    <message>
        <source>Run brokers in three zones, and spread the replicas with kafka-reassign-partitions.</source>
        <translation>Betreiben Sie Broker in drei Zonen und verteilen Sie die Replikate mit kafka-reassign-partitions.</translation>
    </message>
    <message>
        <source>The voters are: %1.</source>
        <translation>Stimmberechtigt sind: %1.</translation>
    </message>
    <message>
        <source>There is one controller. While it is down, no failed leader is replaced.</source>
        <translation>Es gibt nur einen Controller. Solange er ausfällt, wird kein ausgefallener Leader ersetzt.</translation>
    </message>
    <message>
        <source>Run three controllers, in three zones.</source>
        <translation>Betreiben Sie drei Controller in drei Zonen.</translation>
    </message>
    <message>
        <source>The quorum has an even size, and survives no more failures than a smaller one.</source>
        <translation>Das Quorum hat eine gerade Größe und übersteht nicht mehr Ausfälle als ein kleineres.</translation>
    </message>
    <message>
        <source>Run three or five controllers.</source>
        <translation>Betreiben Sie drei oder fünf Controller.</translation>
    </message>
    <message>
        <source>One zone holds so many controllers that the quorum falls with it.</source>
        <translation>Eine Zone enthält so viele Controller, dass das Quorum mit ihr ausfällt.</translation>
    </message>
    <message>
        <source>Zone %1 has %2 of the %3 voters.</source>
        <translation>Zone %1 hat %2 der %3 Stimmberechtigten.</translation>
    </message>
    <message>
        <source>Spread the controllers over three zones.</source>
        <translation>Verteilen Sie die Controller auf drei Zonen.</translation>
    </message>
    <message>
        <source>Some certificates end within 30 days. No connection that rests on one can be made after that.</source>
        <translation>Einige Zertifikate enden binnen 30 Tagen. Danach kommt keine Verbindung mehr zustande, die auf einem davon beruht.</translation>
    </message>
    <message>
        <source>Renew them.</source>
        <translation>Erneuern Sie sie.</translation>
    </message>
    <message>
        <source>Some hosts do not let us log in, so no fault can be placed or healed there.</source>
        <translation>Auf einigen Hosts gelingt die Anmeldung nicht; dort kann keine Störung gesetzt oder behoben werden.</translation>
    </message>
    <message>
        <source>On some hosts we cannot become root, as most faults need.</source>
        <translation>Auf einigen Hosts können wir nicht root werden, wie es die meisten Störungen brauchen.</translation>
    </message>
    <message>
        <source>One broker leads far more than its share, so losing it stalls more writes.</source>
        <translation>Ein Broker führt weit mehr als seinen Anteil, sein Ausfall hält daher mehr Schreibvorgänge auf.</translation>
    </message>
    <message>
        <source>Broker %1 leads %2 of %3 partitions; %4 are not with their preferred leader.</source>
        <translation>Broker %1 führt %2 von %3 Partitionen; %4 sind nicht bei ihrem bevorzugten Leader.</translation>
    </message>
    <message>
        <source>Elect the preferred leaders with kafka-leader-election.</source>
        <translation>Lassen Sie mit kafka-leader-election die bevorzugten Leader wählen.</translation>
    </message>
    <message>
        <source>Spread the first replicas with kafka-reassign-partitions.</source>
        <translation>Verteilen Sie die ersten Replikate mit kafka-reassign-partitions.</translation>
    </message>
    <message>
        <source>&quot;brokerdrill roles&quot; lists the topics.</source>
        <translation>„brokerdrill roles“ listet die Topics auf.</translation>
    </message>
    <message>
        <source>%1 replicas need as many brokers, and %2 are up.</source>
        <translation>%1 Replikate brauchen ebenso viele Broker; in Betrieb: %2.</translation>
    </message>
    <message>
        <source>Add brokers, or ask for fewer replicas.</source>
        <translation>Fügen Sie Broker hinzu oder verlangen Sie weniger Replikate.</translation>
    </message>
    <message>
        <source>No node is known to be the %1 now.</source>
        <translation>Derzeit ist kein Knoten als %1 bekannt.</translation>
    </message>
    <message>
        <source>Wait for the cluster to settle, or name a node with broker:ID.</source>
        <translation>Warten Sie, bis sich der Cluster beruhigt hat, oder nennen Sie einen Knoten mit broker:ID.</translation>
    </message>
    <message>
        <source>The cluster has no node %1.</source>
        <translation>Der Cluster hat keinen Knoten %1.</translation>
    </message>
    <message>
        <source>Its nodes are %1.</source>
        <translation>Seine Knoten sind %1.</translation>
    </message>
    <message>
        <source>standby controller</source>
        <translation>Standby-Controller</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; was not injected into any node.</source>
        <translation>Die Störung „%1“ wurde auf keinem Knoten ausgelöst.</translation>
    </message>
    <message>
        <source>Do not skip its step.</source>
        <translation>Überspringen Sie ihren Schritt nicht.</translation>
    </message>
    <message>
        <source>No node is in the zone &quot;%1&quot;.</source>
        <translation>Kein Knoten liegt in der Zone „%1“.</translation>
    </message>
    <message>
        <source>Set broker.rack on the brokers, or &quot;zone&quot; on the profile&apos;s nodes.</source>
        <translation>Setzen Sie broker.rack auf den Brokern oder „zone“ bei den Knoten des Profils.</translation>
    </message>
    <message>
        <source>The target &quot;transaction-coordinator&quot; needs a transactional producer.</source>
        <translation>Das Ziel &quot;transaction-coordinator&quot; braucht einen transaktionalen Producer.</translation>
    </message>
    <message>
        <source>Add one to the drill, or name a transactional.id with transaction-coordinator:ID.</source>
        <translation>Fügen Sie der Übung einen hinzu, oder nennen Sie eine transactional.id mit transaction-coordinator:ID.</translation>
    </message>
    <message>
        <source>transaction coordinator of %1</source>
        <translation>Transaktionskoordinator von %1</translation>
    </message>
    <message>
        <source>active controller</source>
        <translation>aktiver Controller</translation>
    </message>
    <message>
        <source>The target &quot;coordinator&quot; needs a consumer.</source>
        <translation>Das Ziel „coordinator“ braucht einen Consumer.</translation>
    </message>
    <message>
        <source>Add one to the drill, or name a group with coordinator:GROUP.</source>
        <translation>Fügen Sie der Übung einen hinzu oder nennen Sie eine Gruppe mit coordinator:GROUP.</translation>
    </message>
    <message>
        <source>The cluster has no group &quot;%1&quot;.</source>
        <translation>Der Cluster hat keine Gruppe „%1“.</translation>
    </message>
    <message>
        <source>coordinator of %1</source>
        <translation>Koordinator von %1</translation>
    </message>
    <message>
        <source>The topic %1 has no partition %2.</source>
        <translation>Das Topic %1 hat keine Partition %2.</translation>
    </message>
    <message>
        <source>Partitions count from 0; &quot;brokerdrill roles&quot; lists them.</source>
        <translation>Partitionen zählen ab 0; „brokerdrill roles“ listet sie auf.</translation>
    </message>
    <message>
        <source>leader of partition %1</source>
        <translation>Leader von Partition %1</translation>
    </message>
    <message>
        <source>in-sync follower of partition %1</source>
        <translation>synchroner Follower von Partition %1</translation>
    </message>
    <message>
        <source>Use broker:ID, controller, leader:P, follower:P, coordinator, transaction-coordinator, zone:NAME or app:NAME.</source>
        <translation>Verwenden Sie broker:ID, controller, leader:P, follower:P, coordinator, transaction-coordinator, zone:NAME oder app:NAME.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a target.</source>
        <translation>„%1“ ist kein Ziel.</translation>
    </message>
    <message>
        <source>the application %1</source>
        <translation>die Anwendung %1</translation>
    </message>
    <message>
        <source>the transaction coordinator</source>
        <translation>den Transaktionskoordinator</translation>
    </message>
    <message>
        <source>the transaction coordinator of %1</source>
        <translation>den Transaktionskoordinator von %1</translation>
    </message>
    <message>
        <source>the target of the fault &quot;%1&quot;</source>
        <translation>das Ziel der Störung „%1“</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>the active controller</source>
        <translation>der aktive Controller</translation>
    </message>
    <message>
        <source>a standby controller</source>
        <translation>ein Standby-Controller</translation>
    </message>
    <message>
        <source>the leader of partition %1</source>
        <translation>der Leader von Partition %1</translation>
    </message>
    <message>
        <source>a follower of partition %1</source>
        <translation>ein Follower von Partition %1</translation>
    </message>
    <message>
        <source>the group&apos;s coordinator</source>
        <translation>der Koordinator der Gruppe</translation>
    </message>
    <message>
        <source>the coordinator of %1</source>
        <translation>der Koordinator von %1</translation>
    </message>
    <message>
        <source>every node in the leader&apos;s zone</source>
        <translation>jeder Knoten in der Zone des Leaders</translation>
    </message>
    <message>
        <source>every node in zone %1</source>
        <translation>jeder Knoten in Zone %1</translation>
    </message>
    <message>
        <source>Faults can be injected only while a manual run is recording.</source>
        <translation>Störungen lassen sich nur auslösen, während ein manueller Lauf aufgezeichnet wird.</translation>
    </message>
    <message>
        <source>Step %1 timed out after %2.</source>
        <translation>Schritt %1 hat nach %2 das Zeitlimit überschritten.</translation>
    </message>
    <message>
        <source>Give it longer with &quot;within&quot;, or check what the drill expects of this cluster.</source>
        <translation>Geben Sie ihm mit „within“ mehr Zeit oder prüfen Sie, was die Übung von diesem Cluster erwartet.</translation>
    </message>
    <message>
        <source>Pipelines are awaited while a fault still holds.</source>
        <translation>Auf Pipelines wird gewartet, während noch eine Störung besteht.</translation>
    </message>
    <message>
        <source>Heal it first, or use &quot;await: writes&quot;.</source>
        <translation>Beheben Sie sie zuerst, oder verwenden Sie &quot;await: writes&quot;.</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; failed on node %2: %3</source>
        <translation>Die Störung „%1“ ist auf Knoten %2 fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>The drill holds this fault for %1 more</source>
        <translation>Die Übung hält diese Störung noch %1</translation>
    </message>
    <message>
        <source>The fault was not confirmed.</source>
        <translation>Die Störung wurde nicht bestätigt.</translation>
    </message>
    <message>
        <source>Healing node %1</source>
        <translation>Störung auf Knoten %1 wird behoben</translation>
    </message>
    <message>
        <source>Remove that cause, then run &quot;brokerdrill heal&quot;.</source>
        <translation>Beseitigen Sie diese Ursache, und führen Sie dann „brokerdrill heal“ aus.</translation>
    </message>
    <message>
        <source>The undo on node %1 could not be read back.</source>
        <translation>Die Rücknahme auf Knoten %1 ließ sich nicht nachprüfen.</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill heal&quot; once its host can be reached.</source>
        <translation>Führen Sie „brokerdrill heal“ aus, sobald sein Host erreichbar ist.</translation>
    </message>
    <message>
        <source>Waiting for the followers to reconnect</source>
        <translation>Warten, bis die Follower wieder verbunden sind</translation>
    </message>
    <message>
        <source>Waiting for node %1 to answer</source>
        <translation>Warten, bis Knoten %1 antwortet</translation>
    </message>
    <message>
        <source>Waiting for node %1 to be registered</source>
        <translation>Warten, bis Knoten %1 registriert ist</translation>
    </message>
    <message>
        <source>Node %1 is back in %2 of %3 ISRs</source>
        <translation>Knoten %1 ist wieder in %2 von %3 ISRs</translation>
    </message>
    <message>
        <source>The cluster did not recover within %1. %2.</source>
        <translation>Der Cluster hat sich nicht innerhalb von %1 erholt. %2.</translation>
    </message>
    <message>
        <source>Look at that node&apos;s log.</source>
        <translation>Sehen Sie im Protokoll dieses Knotens nach.</translation>
    </message>
    <message>
        <source>The step was skipped.</source>
        <translation>Der Schritt wurde übersprungen.</translation>
    </message>
    <message>
        <source>&quot;brokerdrill roles&quot; lists them.</source>
        <translation>„brokerdrill roles“ listet sie auf.</translation>
    </message>
    <message>
        <source>Creating the topic %1</source>
        <translation>Topic %1 wird angelegt</translation>
    </message>
    <message>
        <source>The drill&apos;s topics did not get their leaders and replicas in time.</source>
        <translation>Die Topics der Übung bekamen ihre Leader und Replikate nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>Or give the run an existing topic, with probe_topic in the profile.</source>
        <translation>Oder geben Sie dem Lauf mit probe_topic im Profil ein vorhandenes Topic.</translation>
    </message>
    <message>
        <source>The drill&apos;s topic did not get its leaders and replicas in time.</source>
        <translation>Das Topic der Übung hat seine Leader und Replikate nicht rechtzeitig erhalten.</translation>
    </message>
    <message>
        <source>Check the cluster&apos;s health.</source>
        <translation>Prüfen Sie den Zustand des Clusters.</translation>
    </message>
    <message>
        <source>Connecting the probes</source>
        <translation>Sonden werden verbunden</translation>
    </message>
    <message>
        <source>let the drill&apos;s consumers join their groups</source>
        <translation>Consumer der Übung in ihre Gruppen aufnehmen</translation>
    </message>
    <message>
        <source>Read on the groups whose names start with brokerdrill-</source>
        <translation>Read für die Gruppen, deren Namen mit brokerdrill- beginnen</translation>
    </message>
    <message>
        <source>The client %1 gave up: %2</source>
        <translation>Der Client %1 hat aufgegeben: %2</translation>
    </message>
    <message>
        <source>The protocol &quot;consumer&quot; needs Kafka 4.</source>
        <translation>Das Protokoll &quot;consumer&quot; braucht Kafka 4.</translation>
    </message>
    <message>
        <source>The drill&apos;s consumers were given no partitions in time.</source>
        <translation>Die Consumer der Übung bekamen nicht rechtzeitig Partitionen.</translation>
    </message>
    <message>
        <source>Check that __consumer_offsets exists or can be created, and that this client may join groups.</source>
        <translation>Prüfen Sie, ob __consumer_offsets existiert oder angelegt werden kann und ob dieser Client Gruppen beitreten darf.</translation>
    </message>
    <message>
        <source>Connecting to the cluster</source>
        <translation>Verbindung zum Cluster wird hergestellt</translation>
    </message>
    <message>
        <source>The drill would write made-up records to %1, where they stay, and whatever reads that will act on them.</source>
        <translation>Die Übung würde erfundene Datensätze in %1 schreiben. Dort bleiben sie, und was daraus liest, wird sie verarbeiten.</translation>
    </message>
    <message>
        <source>Preparing the Java client. The first time, it is downloaded</source>
        <translation>Der Java-Client wird vorbereitet. Beim ersten Mal wird er heruntergeladen</translation>
    </message>
    <message>
        <source>The probe with your timeouts is librdkafka, and not the Java client.</source>
        <translation>Die Sonde mit Ihren Timeouts ist librdkafka und nicht der Java-Client.</translation>
    </message>
    <message>
        <source>Waiting for the application to work</source>
        <translation>Warten, bis die Anwendung arbeitet</translation>
    </message>
    <message>
        <source>Ending the run</source>
        <translation>Lauf wird beendet</translation>
    </message>
    <message>
        <source>Waiting for the probes to settle</source>
        <translation>Warten, bis die Sonden zur Ruhe kommen</translation>
    </message>
    <message>
        <source>The run was ended before the log was read.</source>
        <translation>Der Lauf wurde beendet, bevor das Log gelesen war.</translation>
    </message>
    <message>
        <source>Looking for what %1 has sent</source>
        <translation>Suche, was %1 gesendet hat</translation>
    </message>
    <message>
        <source>Reading the log back</source>
        <translation>Log wird zurückgelesen</translation>
    </message>
    <message>
        <source>The ISR was not whole when the log was read.</source>
        <translation>Die ISR war nicht vollständig, als das Log gelesen wurde.</translation>
    </message>
    <message>
        <source>Removing the drill&apos;s groups</source>
        <translation>Gruppen der Übung werden entfernt</translation>
    </message>
    <message>
        <source>Removing the drill&apos;s topic</source>
        <translation>Topic der Übung wird entfernt</translation>
    </message>
    <message>
        <source>Delete by hand: %1.</source>
        <translation>Von Hand löschen: %1.</translation>
    </message>
    <message>
        <source>Nobody went on with the drill for 24 hours.</source>
        <translation>Niemand hat die Übung innerhalb von 24 Stunden fortgesetzt.</translation>
    </message>
    <message>
        <source>The lab has a network of its own. List the application under &quot;apps&quot;, or start the lab with --publish.</source>
        <translation>Das Labor hat ein eigenes Netz. Führen Sie die Anwendung unter &quot;apps&quot; auf, oder starten Sie das Labor mit --publish.</translation>
    </message>
    <message>
        <source>No fault is injected until every probe works. Check the cluster&apos;s health, and the probes&apos; settings.</source>
        <translation>Keine Störung wird ausgelöst, bevor jede Sonde arbeitet. Prüfen Sie den Zustand des Clusters und die Einstellungen der Sonden.</translation>
    </message>
    <message>
        <source>Waiting for the probes to work on every partition</source>
        <translation>Warten, bis die Sonden auf jeder Partition arbeiten</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>Check the address, the method, the headers and the body.</source>
        <translation>Prüfen Sie Adresse, Methode, Header und Body.</translation>
    </message>
    <message>
        <source>Moving replicas of %1</source>
        <translation>Replikate von %1 werden verschoben</translation>
    </message>
    <message>
        <source>The replicas of %1 did not get to where they should in time.</source>
        <translation>Die Replikate von %1 sind nicht rechtzeitig an ihr Ziel gelangt.</translation>
    </message>
    <message>
        <source>Check that every broker is up.</source>
        <translation>Prüfen Sie, ob jeder Broker läuft.</translation>
    </message>
    <message>
        <source>&quot;brokerdrill lab reset&quot; gives a fresh lab.</source>
        <translation>„brokerdrill lab reset“ liefert ein frisches Labor.</translation>
    </message>
    <message>
        <source>a question has from 2 to 5 options.</source>
        <translation>eine Frage hat 2 bis 5 Antwortmöglichkeiten.</translation>
    </message>
    <message>
        <source>List them, one on a line.</source>
        <translation>Führen Sie sie auf, eine pro Zeile.</translation>
    </message>
    <message>
        <source>no earlier snapshot is named &quot;%1&quot;.</source>
        <translation>kein früherer Snapshot heißt „%1“.</translation>
    </message>
    <message>
        <source>Take one first: {snapshot: GROUP, name: NAME}.</source>
        <translation>Erstellen Sie zuerst einen: {snapshot: GROUP, name: NAME}.</translation>
    </message>
    <message>
        <source>%1 has no offsets to start from or to go back to.</source>
        <translation>%1 hat keine Offsets, von denen auszugehen oder zu denen zurückzukehren wäre.</translation>
    </message>
    <message>
        <source>Put a step &quot;%1&quot; before it.</source>
        <translation>Setzen Sie einen Schritt &quot;%1&quot; davor.</translation>
    </message>
    <message>
        <source>a reset is always previewed first.</source>
        <translation>vor einem Reset steht immer eine Vorschau.</translation>
    </message>
    <message>
        <source>Put a step such as {preview: %1, back: 20} before it.</source>
        <translation>Setzen Sie einen Schritt wie {preview: %1, back: 20} davor.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name.</source>
        <translation>„%1“ ist als Name nicht möglich.</translation>
    </message>
    <message>
        <source>Use one that no probe or other step has, with no dot or comma.</source>
        <translation>Wählen Sie einen, den keine Sonde und kein anderer Schritt hat, ohne Punkt und Komma.</translation>
    </message>
    <message>
        <source>no earlier fault is named &quot;%1&quot;.</source>
        <translation>keine frühere Störung heißt „%1“.</translation>
    </message>
    <message>
        <source>Give that fault a &quot;name&quot;.</source>
        <translation>Benennen Sie jene Störung mit „name“.</translation>
    </message>
    <message>
        <source>%1 holds no drill files.</source>
        <translation>%1 enthält keine Übungsdateien.</translation>
    </message>
    <message>
        <source>Their names end in .yaml or .yml.</source>
        <translation>Ihre Namen enden auf .yaml oder .yml.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a built-in drill nor a file.</source>
        <translation>„%1“ ist weder eine eingebaute Übung noch eine Datei.</translation>
    </message>
    <message>
        <source>no cluster is both combined and dedicated.</source>
        <translation>kein Cluster ist zugleich „combined“ und „dedicated“.</translation>
    </message>
    <message>
        <source>Manual drill</source>
        <translation>Manuelle Übung</translation>
    </message>
    <message>
        <source>Each run&apos;s group has a new name, so its coordinator may be another node than this.</source>
        <translation>Die Gruppe hat in jedem Lauf einen neuen Namen, ihr Koordinator kann also ein anderer Knoten als dieser sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not something to expect.</source>
        <translation>„%1“ ist keine gültige Erwartung.</translation>
    </message>
    <message>
        <source>Write a whole percentage, in straight quotes: &quot;&gt; 20%&quot;.</source>
        <translation>Schreiben Sie einen ganzzahligen Prozentwert in geraden Anführungszeichen: &quot;&gt; 20%&quot;.</translation>
    </message>
    <message>
        <source>Write a comparison and a duration, in straight quotes: &quot;&lt; 20s&quot;.</source>
        <translation>Schreiben Sie einen Vergleich und eine Dauer in geraden Anführungszeichen: &quot;&lt; 20s&quot;.</translation>
    </message>
    <message>
        <source>Write a whole number, or a comparison in straight quotes: &quot;&gt; 0&quot;.</source>
        <translation>Schreiben Sie eine ganze Zahl oder einen Vergleich in geraden Anführungszeichen: &quot;&gt; 0&quot;.</translation>
    </message>
    <message>
        <source>the drill has no producer or consumer &quot;%1&quot;, nor a step of that name.</source>
        <translation>die Übung hat keinen Producer oder Consumer „%1“ und auch keinen Schritt dieses Namens.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of librdkafka&apos;s error names.</source>
        <translation>„%1“ ist kein Fehlername von librdkafka.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field.</source>
        <translation>„%1“ ist kein Feld.</translation>
    </message>
    <message>
        <source>this figure is not known while the run goes on.</source>
        <translation>diese Kennzahl ist während des Laufs nicht bekannt.</translation>
    </message>
    <message>
        <source>Use a figure of a probe, not of a step.</source>
        <translation>Verwenden Sie eine Kennzahl einer Sonde, nicht eines Schritts.</translation>
    </message>
    <message>
        <source>a stop rule says when to stop.</source>
        <translation>eine Stoppregel gibt an, wann zu stoppen ist.</translation>
    </message>
    <message>
        <source>Write the limit with &gt;, in straight quotes: &quot;&gt; 15s&quot;.</source>
        <translation>Schreiben Sie die Grenze mit &gt; in geraden Anführungszeichen: &quot;&gt; 15s&quot;.</translation>
    </message>
    <message>
        <source>No fault is ready to be fired.</source>
        <translation>Keine Störung ist zum Auslösen bereit.</translation>
    </message>
    <message>
        <source>The target %1 has moved from node %2 to node %3 since the fault was prepared.</source>
        <translation>Das Ziel %1 ist seit der Vorbereitung der Störung von Knoten %2 zu Knoten %3 gewechselt.</translation>
    </message>
    <message>
        <source>Nothing was done. Inject it again.</source>
        <translation>Nichts wurde getan. Lösen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>The fault was not extended: its impact was predicted for at most %1. After that, followers may leave the ISR.</source>
        <translation>Die Störung wurde nicht verlängert: Ihre Auswirkung wurde für höchstens %1 vorhergesagt. Danach können Follower aus dem ISR fallen.</translation>
    </message>
    <message>
        <source>Inject it again for the longer time.</source>
        <translation>Lösen Sie sie für die längere Dauer neu aus.</translation>
    </message>
    <message>
        <source>The cluster has no topic &quot;%1&quot;.</source>
        <translation>Der Cluster hat kein Topic „%1“.</translation>
    </message>
    <message>
        <source>Create it first.</source>
        <translation>Legen Sie es zuerst an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a topic&apos;s name.</source>
        <translation>„%1“ ist als Topic-Name nicht möglich.</translation>
    </message>
    <message>
        <source>Use letters, digits, dots, dashes and single underscores.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, Punkte, Bindestriche und einzelne Unterstriche.</translation>
    </message>
    <message>
        <source>Created %1. Partition 0 is on the brokers %2, and the first of them leads.</source>
        <translation>%1 angelegt. Partition 0 liegt auf den Brokern %2, und der erste davon führt.</translation>
    </message>
    <message>
        <source>With no key, any partition will do.</source>
        <translation>Ohne Schlüssel ist jede Partition recht.</translation>
    </message>
    <message>
        <source>This key always goes to this partition.</source>
        <translation>Dieser Schlüssel geht immer an diese Partition.</translation>
    </message>
    <message>
        <source>Sent towards partition %1, on broker %2. With acks=0 nothing says that it arrived. %3</source>
        <translation>An Partition %1 auf Broker %2 abgeschickt. Bei acks=0 sagt nichts, dass er angekommen ist. %3</translation>
    </message>
    <message>
        <source>It is in partition %1 at offset %2. Broker %3 leads there, with %4 in sync. %5</source>
        <translation>Er liegt in Partition %1 bei Offset %2. Dort führt Broker %3; synchron: %4. %5</translation>
    </message>
    <message>
        <source>Partition %1 has no leader to read from.</source>
        <translation>Partition %1 hat keinen Leader, von dem sich lesen ließe.</translation>
    </message>
    <message>
        <source>P%1, offset %2:  %3</source>
        <translation>P%1, Offset %2:  %3</translation>
    </message>
    <message>
        <source>There is no record below the high watermark.</source>
        <translation>Unterhalb der High Watermark gibt es keinen Datensatz.</translation>
    </message>
    <message>
        <source>The last %1 of each partition:</source>
        <translation>Die letzten %1 jeder Partition:</translation>
    </message>
    <message numerus="yes">
        <source>A write with acks=all now needs %n replica(s) of %1 in sync.</source>
        <translation>
            <numerusform>Schreiben mit acks=all braucht jetzt %n synchrones Replikat von %1.</numerusform>
            <numerusform>Schreiben mit acks=all braucht jetzt %n synchrone Replikate von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kafka caps min ISR at the number of replicas.</source>
        <translation>Kafka begrenzt Min-ISR auf die Zahl der Replikate.</translation>
    </message>
    <message>
        <source>Every partition has its preferred leader already.</source>
        <translation>Jede Partition hat bereits ihren bevorzugten Leader.</translation>
    </message>
    <message>
        <source>%1 of %2 went back to their preferred leader. One that is not in sync cannot.</source>
        <translation>Zurück beim bevorzugten Leader: %1 von %2. Ist er nicht synchron, geht das nicht.</translation>
    </message>
    <message>
        <source>Kafka %1 or newer</source>
        <translation>Kafka %1 oder neuer</translation>
    </message>
    <message>
        <source>the practice cluster</source>
        <translation>den Übungscluster</translation>
    </message>
    <message>
        <source>controllers apart from the brokers</source>
        <translation>von den Brokern getrennte Controller</translation>
    </message>
    <message>
        <source>three nodes that are both broker and controller</source>
        <translation>drei Knoten, die zugleich Broker und Controller sind</translation>
    </message>
    <message>
        <source>three controllers</source>
        <translation>drei Controller</translation>
    </message>
    <message>
        <source>controllers apart from the brokers, or ZooKeeper</source>
        <translation>von den Brokern getrennte Controller oder ZooKeeper</translation>
    </message>
    <message>
        <source>three nodes that are both broker and controller, or ZooKeeper</source>
        <translation>drei Knoten, die Broker und Controller zugleich sind, oder ZooKeeper</translation>
    </message>
    <message>
        <source>a release of Kafka 3</source>
        <translation>eine Version von Kafka 3</translation>
    </message>
    <message>
        <source>eligible leader replicas, which new clusters have from Kafka 4.1</source>
        <translation>wählbare Replikate (ELR), die neue Cluster ab Kafka 4.1 haben</translation>
    </message>
    <message>
        <source>the consumer group protocol of Kafka 4</source>
        <translation>das Consumer-Gruppenprotokoll von Kafka 4</translation>
    </message>
    <message>
        <source>This drill needs %1.</source>
        <translation>Diese Übung braucht %1.</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill lab reset %1&quot; first; the lab&apos;s data will be lost.</source>
        <translation>Führen Sie zuerst „brokerdrill lab reset %1“ aus; die Daten des Labors gehen dabei verloren.</translation>
    </message>
    <message>
        <source>Try it on the lab: &quot;brokerdrill lab up %1&quot;.</source>
        <translation>Versuchen Sie es im Labor: „brokerdrill lab up %1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a placeholder.</source>
        <translation>&quot;%1&quot; ist kein Platzhalter.</translation>
    </message>
    <message>
        <source>Write {bootstrap}, {topic:NAME}, {group} or {port:NAME}, with no spaces.</source>
        <translation>Schreiben Sie {bootstrap}, {topic:NAME}, {group} oder {port:NAME}, ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>this may be a secret, which does not belong on a command line.</source>
        <translation>dies kann ein Geheimnis sein und gehört nicht auf eine Befehlszeile.</translation>
    </message>
    <message>
        <source>Pass it under &quot;env&quot;.</source>
        <translation>Übergeben Sie es unter &quot;env&quot;.</translation>
    </message>
    <message>
        <source>a command is a list of words, and goes through no shell.</source>
        <translation>ein Befehl ist eine Liste von Wörtern und läuft durch keine Shell.</translation>
    </message>
    <message>
        <source>Write it as [java, -jar, billing.jar]. For a shell, write [sh, -c, &quot;…&quot;].</source>
        <translation>Schreiben Sie ihn als [java, -jar, billing.jar]. Für eine Shell schreiben Sie [sh, -c, &quot;…&quot;].</translation>
    </message>
    <message>
        <source>this cannot be the name of a variable.</source>
        <translation>dies kann nicht der Name einer Variablen sein.</translation>
    </message>
    <message>
        <source>Write it as &quot;NAME: value&quot;.</source>
        <translation>Schreiben Sie es als &quot;NAME: Wert&quot;.</translation>
    </message>
    <message>
        <source>The topic &quot;%1&quot; is neither under &quot;topics&quot; nor in the cluster.</source>
        <translation>Das Topic &quot;%1&quot; steht weder unter &quot;topics&quot; noch gibt es das im Cluster.</translation>
    </message>
    <message>
        <source>The drill names the environment variable %1, which is not set.</source>
        <translation>Die Übung nennt die Umgebungsvariable %1, die nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Set it.</source>
        <translation>Setzen Sie sie.</translation>
    </message>
    <message>
        <source>The drill needs %1 brokers, and %2 are up.</source>
        <translation>Die Übung braucht %1 Broker; in Betrieb: %2.</translation>
    </message>
    <message>
        <source>Bring the others back (&quot;brokerdrill heal&quot; undoes earlier faults), or ask for fewer replicas.</source>
        <translation>Bringen Sie die anderen zurück („brokerdrill heal“ nimmt frühere Störungen zurück) oder verlangen Sie weniger Replikate.</translation>
    </message>
    <message>
        <source>The cluster has no topic &quot;%1&quot; to probe.</source>
        <translation>Der Cluster hat kein Topic „%1“ für die Sonden.</translation>
    </message>
    <message>
        <source>Create it, or name none and let the run make its own.</source>
        <translation>Legen Sie es an, oder nennen Sie keines, damit der Lauf sein eigenes anlegt.</translation>
    </message>
    <message>
        <source>at most %1 partitions</source>
        <translation>höchstens %1 Partitionen</translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s)</source>
        <translation>
            <numerusform>%n Replikat</numerusform>
            <numerusform>%n Replikate</numerusform>
        </translation>
    </message>
    <message>
        <source>The topic %1 is not as this drill needs it: %2.</source>
        <translation>Das Topic %1 ist nicht so, wie diese Übung es braucht: %2.</translation>
    </message>
    <message>
        <source>A given topic is never changed. Give another, or change the drill&apos;s &quot;topic&quot;.</source>
        <translation>Ein vorgegebenes Topic wird nie geändert. Geben Sie ein anderes an oder ändern Sie „topic“ in der Übung.</translation>
    </message>
    <message>
        <source>This step would change the topic %1, which the run did not make.</source>
        <translation>Dieser Schritt würde das Topic %1 ändern, das der Lauf nicht angelegt hat.</translation>
    </message>
    <message>
        <source>Run this drill on the lab, with a topic of its own.</source>
        <translation>Führen Sie diese Übung im Labor aus, mit einem eigenen Topic.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a step.</source>
        <translation>„%1“ ist kein Schritt.</translation>
    </message>
    <message>
        <source>Write it as &quot;kind: value&quot;, such as &quot;wait: 5s&quot; or &quot;heal: all&quot;.</source>
        <translation>Schreiben Sie „Art: Wert“, etwa „wait: 5s“ oder „heal: all“.</translation>
    </message>
    <message>
        <source>unknown kind of step.</source>
        <translation>unbekannte Art von Schritt.</translation>
    </message>
    <message>
        <source>List it under &quot;apps&quot;.</source>
        <translation>Führen Sie sie unter &quot;apps&quot; auf.</translation>
    </message>
    <message>
        <source>the nodes from step %1</source>
        <translation>die Knoten aus Schritt %1</translation>
    </message>
    <message>
        <source>the node from step %1</source>
        <translation>der Knoten aus Schritt %1</translation>
    </message>
    <message>
        <source>%1 followers of partition %2</source>
        <translation>%1 Follower von Partition %2</translation>
    </message>
    <message>
        <source>%1 standby controllers</source>
        <translation>%1 Standby-Controller</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Name a target, such as &quot;leader:0&quot;.</source>
        <translation>Nennen Sie ein Ziel, etwa „leader:0“.</translation>
    </message>
    <message>
        <source>the drill&apos;s topic has no partition %1.</source>
        <translation>das Topic der Übung hat keine Partition %1.</translation>
    </message>
    <message>
        <source>Partitions count from 0, so its last is %1.</source>
        <translation>Partitionen zählen ab 0, die letzte ist also %1.</translation>
    </message>
    <message>
        <source>the drill has no consumer whose coordinator this could be.</source>
        <translation>die Übung hat keinen Consumer, dessen Koordinator dies sein könnte.</translation>
    </message>
    <message>
        <source>%1 is not one broker, so it cannot be given those roles.</source>
        <translation>%1 ist kein einzelner Broker und kann diese Rollen daher nicht erhalten.</translation>
    </message>
    <message>
        <source>A controller can lead only where the nodes are combined.</source>
        <translation>Ein Controller kann nur bei kombinierten Knoten Leader sein.</translation>
    </message>
    <message>
        <source>Node %1 cannot be given just those roles with this number of replicas.</source>
        <translation>Knoten %1 kann bei dieser Zahl von Replikaten nicht genau diese Rollen erhalten.</translation>
    </message>
    <message>
        <source>Change &quot;replicas&quot; or &quot;as&quot; in the drill.</source>
        <translation>Ändern Sie „replicas“ oder „as“ in der Übung.</translation>
    </message>
    <message>
        <source>Arrange one node in a step.</source>
        <translation>Richten Sie pro Schritt nur einen Knoten ein.</translation>
    </message>
    <message>
        <source>Add one to the drill.</source>
        <translation>Fügen Sie der Übung einen hinzu.</translation>
    </message>
    <message>
        <source>leads partition 0</source>
        <translation>führt Partition 0</translation>
    </message>
    <message>
        <source>only follows partition 0</source>
        <translation>ist bei Partition 0 nur Follower</translation>
    </message>
    <message>
        <source>has no part in partition 0</source>
        <translation>ist an Partition 0 unbeteiligt</translation>
    </message>
    <message>
        <source>Arrange that %1 %2, and coordinates the group.</source>
        <translation>Rollen einrichten: %1 %2 und koordiniert die Gruppe.</translation>
    </message>
    <message>
        <source>Arrange that %1 %2, and does not coordinate the group.</source>
        <translation>Rollen einrichten: %1 %2 und koordiniert die Gruppe nicht.</translation>
    </message>
    <message>
        <source>Wait until every healed node is back in sync.</source>
        <translation>Warten, bis jeder entstörte Knoten wieder synchron ist.</translation>
    </message>
    <message>
        <source>Wait until the cluster has reacted.</source>
        <translation>Warten, bis der Cluster reagiert hat.</translation>
    </message>
    <message>
        <source>Wait until a replica has left the ISR.</source>
        <translation>Warten, bis ein Replikat die ISR verlassen hat.</translation>
    </message>
    <message>
        <source>Wait until every producer is acknowledged again.</source>
        <translation>Warten, bis jeder Producer wieder Bestätigungen erhält.</translation>
    </message>
    <message>
        <source>Wait until every consumer reads and commits.</source>
        <translation>Warten, bis jeder Consumer liest und committet.</translation>
    </message>
    <message>
        <source>Wait until every pipeline has caught up, or is stuck.</source>
        <translation>Warten, bis jede Pipeline aufgeholt hat oder hängt.</translation>
    </message>
    <message>
        <source>Compare the brokers&apos; settings.</source>
        <translation>Die Einstellungen der Broker vergleichen.</translation>
    </message>
    <message>
        <source>Give the partitions back to their preferred leaders.</source>
        <translation>Die Partitionen ihren bevorzugten Leadern zurückgeben.</translation>
    </message>
    <message>
        <source>the drill has no producer &quot;%1&quot;.</source>
        <translation>die Übung hat keinen Producer „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a shadow.</source>
        <translation>„%1“ ist ein Schatten-Stream.</translation>
    </message>
    <message>
        <source>Fill it with the step &quot;shadow&quot;.</source>
        <translation>Füllen Sie ihn mit dem Schritt „shadow“.</translation>
    </message>
    <message>
        <source>Retry what was not accepted of %1</source>
        <translation>Wiederholen, was von %1 nicht angenommen wurde</translation>
    </message>
    <message>
        <source>Send the last events of %1 again</source>
        <translation>Die letzten Ereignisse von %1 erneut senden</translation>
    </message>
    <message>
        <source>Send all unsent events of %1</source>
        <translation>Alle ungesendeten Ereignisse von %1 senden</translation>
    </message>
    <message>
        <source>Send %1 events of %2</source>
        <translation>%1 Ereignisse von %2 senden</translation>
    </message>
    <message>
        <source>%1, as the producer %2.</source>
        <translation>%1, als Producer %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shadow.</source>
        <translation>„%1“ ist kein Schatten-Stream.</translation>
    </message>
    <message>
        <source>Name a stream that has &quot;shadows&quot;.</source>
        <translation>Nennen Sie einen Stream, der „shadows“ hat.</translation>
    </message>
    <message>
        <source>Wait for the receipts of %1.</source>
        <translation>Auf die Quittungen von %1 warten.</translation>
    </message>
    <message>
        <source>a compacted log need not hold every event.</source>
        <translation>ein kompaktiertes Log muss nicht jedes Ereignis enthalten.</translation>
    </message>
    <message>
        <source>Check its state with the step &quot;rebuild&quot;.</source>
        <translation>Prüfen Sie seinen Zustand mit dem Schritt &quot;rebuild&quot;.</translation>
    </message>
    <message>
        <source>Reconcile %1 by business id: the log, the receipts and the ledger.</source>
        <translation>%1 nach fachlicher ID abgleichen: Log, Quittungen und Sollbuch.</translation>
    </message>
    <message>
        <source>Copy the events into %1, with its key.</source>
        <translation>Die Ereignisse nach %1 kopieren, mit dessen Schlüssel.</translation>
    </message>
    <message>
        <source>Compare each sequence and final state in %1 with its source.</source>
        <translation>Jede Abfolge und jeden Endzustand in %1 mit der Quelle vergleichen.</translation>
    </message>
    <message>
        <source>it needs one of &quot;to&quot;, &quot;offset&quot; and &quot;back&quot;.</source>
        <translation>nötig ist eines von „to“, „offset“ und „back“.</translation>
    </message>
    <message>
        <source>Write, say, &quot;back: 20&quot; or &quot;to: earliest&quot;.</source>
        <translation>Schreiben Sie etwa „back: 20“ oder „to: earliest“.</translation>
    </message>
    <message>
        <source>&quot;before&quot; puts back all that the last reset changed.</source>
        <translation>„before“ stellt alles wieder her, was der letzte Reset geändert hat.</translation>
    </message>
    <message>
        <source>%1 records back</source>
        <translation>%1 Datensätze zurück</translation>
    </message>
    <message>
        <source>to offset %1</source>
        <translation>auf Offset %1</translation>
    </message>
    <message>
        <source>to its old offsets</source>
        <translation>auf die alten Offsets</translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>ans Ende</translation>
    </message>
    <message>
        <source>to the start</source>
        <translation>an den Anfang</translation>
    </message>
    <message>
        <source>%1, in partition %2 only</source>
        <translation>%1, nur in Partition %2</translation>
    </message>
    <message>
        <source>Preview a reset of %1: %2.</source>
        <translation>Vorschau eines Resets von %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Start %n member(s) of %1, and read to the end.</source>
        <translation>
            <numerusform>%n Mitglied von %1 starten und bis zum Ende lesen.</numerusform>
            <numerusform>%n Mitglieder von %1 starten und bis zum Ende lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop every member of %1.</source>
        <translation>Jedes Mitglied von %1 stoppen.</translation>
    </message>
    <message>
        <source>Execute the previewed reset of %1.</source>
        <translation>Den Reset von %1 wie in der Vorschau ausführen.</translation>
    </message>
    <message>
        <source>Heal every fault.</source>
        <translation>Jede Störung beheben.</translation>
    </message>
    <message>
        <source>Race a record against new consumers that %1, with auto.offset.reset=%2.</source>
        <translation>Einen Datensatz gegen neue Consumer antreten lassen, die %1 aufrufen, mit auto.offset.reset=%2.</translation>
    </message>
    <message>
        <source>Read the whole log, and look for every acknowledged record.</source>
        <translation>Das ganze Log lesen und jeden bestätigten Datensatz suchen.</translation>
    </message>
    <message>
        <source>retention does not apply to a compacted stream.</source>
        <translation>Retention gilt nicht für einen kompaktierten Stream.</translation>
    </message>
    <message>
        <source>Remove its cleanup.policy.</source>
        <translation>Entfernen Sie seine cleanup.policy.</translation>
    </message>
    <message>
        <source>this needs a compacted stream of preferences.</source>
        <translation>dafür ist ein kompaktierter Stream mit Präferenzen nötig.</translation>
    </message>
    <message>
        <source>Give it &quot;events: preferences&quot; and &quot;config: {cleanup.policy: compact}&quot;.</source>
        <translation>Geben Sie ihm „events: preferences“ und „config: {cleanup.policy: compact}“.</translation>
    </message>
    <message>
        <source>Build a fresh view of %1 while the cleaner works.</source>
        <translation>Eine neue Sicht auf %1 aufbauen, während der Cleaner arbeitet.</translation>
    </message>
    <message>
        <source>Build a fresh view of %1, so slowly that the cleaner overtakes it.</source>
        <translation>Eine neue Sicht auf %1 so langsam aufbauen, dass der Cleaner sie überholt.</translation>
    </message>
    <message>
        <source>Build a fresh view of %1.</source>
        <translation>Eine neue Sicht auf %1 aufbauen.</translation>
    </message>
    <message>
        <source>Let retention take all that is in %1.</source>
        <translation>Die Retention alles aus %1 entfernen lassen.</translation>
    </message>
    <message>
        <source>Take a snapshot of the state of %1.</source>
        <translation>Einen Snapshot des Zustands von %1 erstellen.</translation>
    </message>
    <message>
        <source>Restore the snapshot %1, and replay what is left of the log.</source>
        <translation>Den Snapshot %1 wiederherstellen und den Rest des Logs erneut einspielen.</translation>
    </message>
    <message>
        <source>it needs either &quot;copies&quot; or &quot;on&quot;.</source>
        <translation>nötig ist entweder „copies“ oder „on“.</translation>
    </message>
    <message>
        <source>Add one, such as &quot;copies: 3&quot;.</source>
        <translation>Ergänzen Sie eines, etwa „copies: 3“.</translation>
    </message>
    <message>
        <source>the topic</source>
        <translation>das Topic</translation>
    </message>
    <message>
        <source>Keep all of %1 on %2 alone.</source>
        <translation>Alle Replikate für %1 nur hier halten: %2.</translation>
    </message>
    <message>
        <source>Give %1 %2 replicas.</source>
        <translation>Die Zahl der Replikate für %1 auf %2 setzen.</translation>
    </message>
    <message>
        <source>Change the topic: %1.</source>
        <translation>Das Topic ändern: %1.</translation>
    </message>
    <message>
        <source>Watch for %1.</source>
        <translation>%1 lang beobachten.</translation>
    </message>
    <message>
        <source>Use up to 40 letters from a to z, digits and hyphens: Kafka will see it.</source>
        <translation>Verwenden Sie bis zu 40 Zeichen aus a bis z, Ziffern und Bindestrichen: Kafka sieht diesen Namen.</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken.</source>
        <translation>der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>Benennen Sie eines davon um.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is itself a shadow.</source>
        <translation>„%1“ ist selbst ein Schatten-Stream.</translation>
    </message>
    <message>
        <source>Name its source, &quot;%1&quot;.</source>
        <translation>Nennen Sie seine Quelle, „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a share.</source>
        <translation>„%1“ ist kein Anteil.</translation>
    </message>
    <message>
        <source>Write a whole percentage, such as 80%.</source>
        <translation>Schreiben Sie einen ganzzahligen Prozentwert, etwa 80%.</translation>
    </message>
    <message>
        <source>preferences have no tenants.</source>
        <translation>Präferenzen haben keine Mandanten.</translation>
    </message>
    <message>
        <source>a drill has at most %1 streams.</source>
        <translation>eine Übung hat höchstens %1 Streams.</translation>
    </message>
    <message>
        <source>Use letters, digits, dots, dashes and underscores, and each name once.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, Punkte, Binde- und Unterstriche, und jeden Namen nur einmal.</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>a drill makes at most %1 topics.</source>
        <translation>eine Übung legt höchstens %1 Topics an.</translation>
    </message>
    <message>
        <source>a drill starts at most %1 applications.</source>
        <translation>eine Übung startet höchstens %1 Anwendungen.</translation>
    </message>
    <message>
        <source>there is no stream &quot;%1&quot; before this.</source>
        <translation>vor dieser Stelle gibt es keinen Stream „%1“.</translation>
    </message>
    <message>
        <source>Add it under &quot;streams&quot;.</source>
        <translation>Ergänzen Sie ihn unter „streams“.</translation>
    </message>
    <message>
        <source>no stream has a group &quot;%1&quot;.</source>
        <translation>kein Stream hat eine Gruppe „%1“.</translation>
    </message>
    <message>
        <source>Add it to a stream&apos;s &quot;groups&quot;.</source>
        <translation>Ergänzen Sie sie bei einem Stream unter „groups“.</translation>
    </message>
    <message>
        <source>Node %1 is down, so it cannot be a target.</source>
        <translation>Knoten %1 ist ausgefallen und kann daher kein Ziel sein.</translation>
    </message>
    <message>
        <source>Node %1 does not answer at %2, so it counts as down and cannot be a target.</source>
        <translation>Knoten %1 antwortet nicht unter %2, gilt daher als ausgefallen und kann kein Ziel sein.</translation>
    </message>
    <message>
        <source>&quot;brokerdrill check&quot; tells what is wrong with it.</source>
        <translation>„brokerdrill check“ sagt, was mit ihm nicht stimmt.</translation>
    </message>
    <message>
        <source>Another run has the fault &quot;%1&quot; on node %2.</source>
        <translation>Ein anderer Lauf hat die Störung „%1“ auf Knoten %2.</translation>
    </message>
    <message>
        <source>Another run is about to inject the fault &quot;%1&quot; on node %2.</source>
        <translation>Ein anderer Lauf ist dabei, die Störung „%1“ auf Knoten %2 auszulösen.</translation>
    </message>
    <message>
        <source>Broker %1 does not answer at %2.</source>
        <translation>Broker %1 antwortet nicht unter %2.</translation>
    </message>
    <message>
        <source>Voter %1 is missing from the quorum.</source>
        <translation>Der Stimmberechtigte %1 fehlt im Quorum.</translation>
    </message>
    <message>
        <source>Node %1 holds nothing that this run probes, so the timeline may show no effect.</source>
        <translation>Auf Knoten %1 liegt nichts, was die Sonden dieses Laufs erfassen; die Zeitleiste zeigt daher vielleicht keine Wirkung.</translation>
    </message>
    <message>
        <source>The host of node %1 could not be asked.</source>
        <translation>Der Host von Knoten %1 ließ sich nicht befragen.</translation>
    </message>
    <message>
        <source>Use 1 to 60 characters, and no dot or comma: &quot;expect&quot; writes NAME.FIELD.</source>
        <translation>Verwenden Sie 1 bis 60 Zeichen, ohne Punkt und Komma: Unter „expect“ steht NAME.FIELD.</translation>
    </message>
    <message>
        <source>two probes are named &quot;%1&quot;.</source>
        <translation>zwei Sonden heißen „%1“.</translation>
    </message>
    <message>
        <source>a drill has at most %1 producers and consumers.</source>
        <translation>eine Übung hat höchstens %1 Producer und Consumer.</translation>
    </message>
    <message>
        <source>Write java or librdkafka, or a command as a list: [./my-client].</source>
        <translation>Schreiben Sie java oder librdkafka, oder einen Befehl als Liste: [./my-client].</translation>
    </message>
    <message>
        <source>an idempotent producer needs acks=all, and retries.</source>
        <translation>ein idempotenter Producer braucht acks=all und Wiederholungen.</translation>
    </message>
    <message>
        <source>Set &quot;idempotent: false&quot;, or change the other setting.</source>
        <translation>Setzen Sie „idempotent: false“ oder ändern Sie die andere Einstellung.</translation>
    </message>
    <message>
        <source>Writes stopped for %1.</source>
        <translation>Das Schreiben stand %1 still.</translation>
    </message>
    <message>
        <source>A write gap of %1 ends for producer &quot;%3&quot;, on %2</source>
        <translation>Eine Schreiblücke von %1 endet für Producer „%3“, auf %2</translation>
    </message>
    <message>
        <source>Producer &quot;%1&quot;, with your timeouts</source>
        <translation>Producer „%1“, mit Ihren Timeouts</translation>
    </message>
    <message>
        <source>this producer has no transactions.</source>
        <translation>dieser Producer hat keine Transaktionen.</translation>
    </message>
    <message>
        <source>Add &quot;transaction: 10&quot;.</source>
        <translation>Fügen Sie &quot;transaction: 10&quot; hinzu.</translation>
    </message>
    <message>
        <source>transactions need acks=all and idempotence.</source>
        <translation>Transaktionen brauchen acks=all und Idempotenz.</translation>
    </message>
    <message>
        <source>Remove the other setting.</source>
        <translation>Entfernen Sie die andere Einstellung.</translation>
    </message>
    <message>
        <source>that would be more than %1 transactions a second.</source>
        <translation>das wären mehr als %1 Transaktionen pro Sekunde.</translation>
    </message>
    <message>
        <source>Put more records into each, or lower the rate.</source>
        <translation>Fassen Sie mehr Datensätze in jeder zusammen, oder senken Sie die Rate.</translation>
    </message>
    <message>
        <source>transactions of %1</source>
        <translation>Transaktionen zu je %1</translation>
    </message>
    <message>
        <source>Producer &quot;%1&quot;</source>
        <translation>Producer „%1“</translation>
    </message>
    <message>
        <source>Missing from the log: %1.</source>
        <translation>Im Log fehlen: %1.</translation>
    </message>
    <message>
        <source>Acknowledged but lost: %1.</source>
        <translation>Bestätigt, aber verloren: %1.</translation>
    </message>
    <message>
        <source>%3 had no write acknowledged on %2 (%1).</source>
        <translation>Für %3 wurde auf %2 kein Schreibvorgang bestätigt (%1).</translation>
    </message>
    <message>
        <source>Nothing listens at %1.</source>
        <translation>Unter %1 lauscht nichts.</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>this is not an HTTP address.</source>
        <translation>dies ist keine HTTP-Adresse.</translation>
    </message>
    <message>
        <source>Write it whole, starting with http:// or https://.</source>
        <translation>Schreiben Sie sie vollständig, beginnend mit http:// oder https://.</translation>
    </message>
    <message>
        <source>this cannot be a header.</source>
        <translation>dies ist als Header nicht möglich.</translation>
    </message>
    <message>
        <source>Write each as &quot;Name: value&quot;, on one line.</source>
        <translation>Schreiben Sie jeden als „Name: Wert“ in eine Zeile.</translation>
    </message>
    <message>
        <source>HTTP probe &quot;%1&quot;</source>
        <translation>HTTP-Sonde „%1“</translation>
    </message>
    <message>
        <source>No request succeeded for %1.</source>
        <translation>%1 lang gelang keine Anfrage.</translation>
    </message>
    <message>
        <source>%3 accepts requests again after %1</source>
        <translation>%3 nimmt nach %1 wieder Anfragen an</translation>
    </message>
    <message>
        <source>%3 had accepted no request for %1.</source>
        <translation>%3 hatte seit %1 keine Anfrage angenommen.</translation>
    </message>
    <message>
        <source>Accepted but missing from %3: %1.</source>
        <translation>Angenommen, aber nicht in %3: %1.</translation>
    </message>
    <message>
        <source>%1 accepted requests that are not in %2. Have it answer only after Kafka has acknowledged with acks=all, or store each request first.</source>
        <translation>%1 hat Anfragen angenommen, die nicht in %2 stehen. Lassen Sie es erst antworten, wenn Kafka mit acks=all bestätigt hat, oder speichern Sie jede Anfrage zuerst.</translation>
    </message>
    <message>
        <source>%4 accepts no request even before any fault (%1).</source>
        <translation>%4 nimmt schon vor jeder Störung keine Anfrage an (%1).</translation>
    </message>
    <message>
        <source>it needs either &quot;group&quot; or &quot;topic&quot;.</source>
        <translation>nötig ist entweder „group“ oder „topic“.</translation>
    </message>
    <message>
        <source>Write one entry for each, such as &quot;- group: billing&quot;.</source>
        <translation>Schreiben Sie je einen Eintrag, etwa „- group: billing“.</translation>
    </message>
    <message>
        <source>A drill measures through its producers: give it one.</source>
        <translation>Eine Übung misst über ihre Producer: Geben Sie ihr einen.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has no SSH login, so no host can be reached.</source>
        <translation>Das Profil „%1“ hat keinen SSH-Login, daher ist kein Host erreichbar.</translation>
    </message>
    <message>
        <source>Add one, or use the fault &quot;external&quot; and break the node by hand.</source>
        <translation>Ergänzen Sie einen, oder nutzen Sie die Störung „external“ und stören Sie den Knoten von Hand.</translation>
    </message>
    <message>
        <source>The host of node %1 is not known.</source>
        <translation>Der Host von Knoten %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>List the node in the profile, with &quot;ssh: {host: ...}&quot;.</source>
        <translation>Führen Sie den Knoten im Profil auf, mit „ssh: {host: ...}“.</translation>
    </message>
    <message>
        <source>The host no longer knows of the fault. If it has rebooted, check that its broker runs.</source>
        <translation>Der Host weiß nichts mehr von der Störung. Wurde er neu gestartet, prüfen Sie, ob sein Broker läuft.</translation>
    </message>
    <message>
        <source>Its effect did not show.</source>
        <translation>Ihre Wirkung hat sich nicht gezeigt.</translation>
    </message>
    <message>
        <source>Give a value such as &quot;%1&quot;.</source>
        <translation>Geben Sie einen Wert wie „%1“ an.</translation>
    </message>
    <message>
        <source>the fault &quot;%1&quot; needs this value.</source>
        <translation>die Störung „%1“ braucht diesen Wert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value.</source>
        <translation>„%1“ ist kein gültiger Wert.</translation>
    </message>
    <message>
        <source>%1 has no container named %2.</source>
        <translation>%1 hat keinen Container namens %2.</translation>
    </message>
    <message>
        <source>Start it, or run &quot;brokerdrill discover --%1&quot; again.</source>
        <translation>Starten Sie ihn, oder führen Sie „brokerdrill discover --%1“ erneut aus.</translation>
    </message>
    <message>
        <source>This fault needs the program %1 on %2, which lacks it.</source>
        <translation>Diese Störung braucht auf %2 das Programm %1, das dort fehlt.</translation>
    </message>
    <message>
        <source>Install it there, or choose another fault.</source>
        <translation>Installieren Sie es dort oder wählen Sie eine andere Störung.</translation>
    </message>
    <message>
        <source>node %1 of another cluster</source>
        <translation>Knoten %1 eines anderen Clusters</translation>
    </message>
    <message>
        <source>The login %1 lacks the rights for a fault and its undo.</source>
        <translation>Dem Login %1 fehlen die Rechte für eine Störung und ihre Rücknahme.</translation>
    </message>
    <message>
        <source>Log in as root, or let the user run sh through sudo and leave &quot;sudo&quot; on in the profile.</source>
        <translation>Melden Sie sich als root an, oder erlauben Sie dem Benutzer sh über sudo und lassen Sie „sudo“ im Profil eingeschaltet.</translation>
    </message>
    <message>
        <source>Several processes on %1 claim to be node %2: %3.</source>
        <translation>Mehrere Prozesse auf %1 geben sich als Knoten %2 aus: %3.</translation>
    </message>
    <message>
        <source>Check that the node is up, and where the profile says that it runs.</source>
        <translation>Prüfen Sie, ob der Knoten läuft und wo er laut Profil laufen soll.</translation>
    </message>
    <message>
        <source>Node %1 is not among this user&apos;s processes, and those of other users cannot be read.</source>
        <translation>Knoten %1 ist nicht unter den Prozessen dieses Benutzers, und die anderer Benutzer lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>Run brokerdrill as the broker&apos;s user, or add &quot;sudo: true&quot; to the profile.</source>
        <translation>Führen Sie brokerdrill als Benutzer des Brokers aus, oder fügen Sie dem Profil &quot;sudo: true&quot; hinzu.</translation>
    </message>
    <message>
        <source>The container %1 advertises only %2, which no published port leads to.</source>
        <translation>Der Container %1 gibt nur %2 bekannt, wohin kein veröffentlichter Port führt.</translation>
    </message>
    <message>
        <source>Give each broker a listener that is advertised as localhost:PORT, and publish it on that same port.</source>
        <translation>Geben Sie jedem Broker einen Listener, der als localhost:PORT bekannt gegeben wird, und veröffentlichen Sie ihn auf demselben Port.</translation>
    </message>
    <message>
        <source>The containers %1 and %2 both claim to be node %3.</source>
        <translation>Die Container %1 und %2 geben sich beide als Knoten %3 aus.</translation>
    </message>
    <message>
        <source>End the one that should not be there.</source>
        <translation>Beenden Sie den, der dort nicht hingehört.</translation>
    </message>
    <message>
        <source>None of these containers is a running broker: %1.</source>
        <translation>Keiner dieser Container ist ein laufender Broker: %1.</translation>
    </message>
    <message>
        <source>Its listener is %1. Add the certificates or the login to the profile, under &quot;client&quot;.</source>
        <translation>Sein Listener ist %1. Tragen Sie die Zertifikate oder die Anmeldung im Profil unter &quot;client&quot; ein.</translation>
    </message>
    <message>
        <source>Neither docker nor podman is on the PATH.</source>
        <translation>Weder docker noch podman ist im PATH.</translation>
    </message>
    <message>
        <source>podman is not on the PATH.</source>
        <translation>podman ist nicht im PATH.</translation>
    </message>
    <message>
        <source>Install it. For a cluster that needs no containers, run &quot;brokerdrill demo&quot;.</source>
        <translation>Installieren Sie es. Einen Cluster ohne Container startet „brokerdrill demo“.</translation>
    </message>
    <message>
        <source>The container %1 is not running: its state is &quot;%2&quot;.</source>
        <translation>Der Container %1 läuft nicht: Sein Zustand ist „%2“.</translation>
    </message>
    <message>
        <source>Kafka is still starting in %1.</source>
        <translation>Kafka startet noch in %1.</translation>
    </message>
    <message>
        <source>Try again in a few seconds.</source>
        <translation>Versuchen Sie es in einigen Sekunden erneut.</translation>
    </message>
    <message>
        <source>%1 has no running container.</source>
        <translation>%1 hat keinen laufenden Container.</translation>
    </message>
    <message>
        <source>Apache Kafka runs in none of the containers of %1.</source>
        <translation>Apache Kafka läuft in keinem der Container von %1.</translation>
    </message>
    <message>
        <source>Start yours, as with &quot;%1 compose up -d&quot;, and check that this is the right context.</source>
        <translation>Starten Sie Ihre, etwa mit „%1 compose up -d“, und prüfen Sie, ob dies der richtige Kontext ist.</translation>
    </message>
    <message>
        <source>No Kafka process runs on %1, where node %2 should be.</source>
        <translation>Auf %1, wo Knoten %2 sein sollte, läuft kein Kafka-Prozess.</translation>
    </message>
    <message>
        <source>Node %2 does not run on %1, which has only %3.</source>
        <translation>Knoten %2 läuft nicht auf %1; dort gibt es nur %3.</translation>
    </message>
    <message>
        <source>Node %1 listens on no port: it is starting or shutting down.</source>
        <translation>Knoten %1 lauscht auf keinem Port: Er startet oder fährt herunter.</translation>
    </message>
    <message>
        <source>Wait until it is up.</source>
        <translation>Warten Sie, bis er läuft.</translation>
    </message>
    <message>
        <source>A command on %1 failed with status %2: %3</source>
        <translation>Ein Befehl auf %1 ist mit Status %2 fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>Node %1 advertises port %2 but listens on %3, and its settings do not tell which is meant.</source>
        <translation>Knoten %1 gibt Port %2 bekannt, lauscht aber auf %3, und seine Einstellungen verraten nicht, welcher gemeint ist.</translation>
    </message>
    <message>
        <source>Use the fault &quot;isolate&quot;, which covers them all.</source>
        <translation>Nutzen Sie die Störung „isolate“, die alle abdeckt.</translation>
    </message>
    <message>
        <source>On one machine, the clients of node %1 cannot be told from its peers: they have the same address, and use the same port.</source>
        <translation>Auf einem Rechner lassen sich die Clients von Knoten %1 nicht von den anderen Knoten unterscheiden: Sie haben dieselbe Adresse und nutzen denselben Port.</translation>
    </message>
    <message>
        <source>Give the brokers a listener of their own, with inter.broker.listener.name, or choose block-port.</source>
        <translation>Geben Sie den Brokern mit inter.broker.listener.name einen eigenen Listener, oder wählen Sie block-port.</translation>
    </message>
    <message>
        <source>%1 cannot resolve the other nodes&apos; names, so peers cannot be told from clients.</source>
        <translation>%1 kann die Namen der anderen Knoten nicht auflösen, daher lassen sich diese nicht von Clients unterscheiden.</translation>
    </message>
    <message>
        <source>Check that host&apos;s name resolution.</source>
        <translation>Prüfen Sie die Namensauflösung dieses Hosts.</translation>
    </message>
    <message>
        <source>The template (&quot;%1&quot;) decides what is hit; the target here only says what to watch. Stopping an experiment undoes only the actions that roll back, and the right to stop it cannot be checked beforehand.</source>
        <translation>Die Vorlage („%1“) bestimmt, was getroffen wird; das Ziel hier sagt nur, was beobachtet wird. Das Stoppen eines Experiments nimmt nur Aktionen mit Rollback zurück, und das Recht zum Stoppen lässt sich nicht vorab prüfen.</translation>
    </message>
    <message>
        <source>Run an AWS FIS experiment</source>
        <translation>AWS-FIS-Experiment ausführen</translation>
    </message>
    <message>
        <source>disrupted</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>Run an AWS FIS experiment on %1</source>
        <translation>AWS-FIS-Experiment ausführen: %1</translation>
    </message>
    <message>
        <source>Your &quot;aws&quot; program starts an experiment of the Fault Injection Service, and stops it.</source>
        <translation>Ihr Programm „aws“ startet ein Experiment des Fault Injection Service und stoppt es.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>The security group %1 is not empty, so traffic would still pass.</source>
        <translation>Die Sicherheitsgruppe %1 ist nicht leer, Verkehr käme also weiter durch.</translation>
    </message>
    <message>
        <source>Remove its rules. A new group starts with one that allows all outgoing traffic.</source>
        <translation>Entfernen Sie ihre Regeln. Eine neue Gruppe hat anfangs eine, die allen ausgehenden Verkehr erlaubt.</translation>
    </message>
    <message>
        <source>The fault and its undo need ec2:ModifyNetworkInterfaceAttribute.</source>
        <translation>Die Störung und ihre Rücknahme brauchen ec2:ModifyNetworkInterfaceAttribute.</translation>
    </message>
    <message>
        <source>The profile names no EC2 instance for node %1.</source>
        <translation>Das Profil nennt keine EC2-Instanz für Knoten %1.</translation>
    </message>
    <message>
        <source>Add &quot;instance: i-...&quot; to that node.</source>
        <translation>Ergänzen Sie bei diesem Knoten „instance: i-...“.</translation>
    </message>
    <message>
        <source>The swap cuts off the whole instance %1, and with it node %2.</source>
        <translation>Der Tausch schneidet die ganze Instanz %1 ab, und mit ihr Knoten %2.</translation>
    </message>
    <message>
        <source>Name all of its nodes as targets, so that the prediction counts them.</source>
        <translation>Nennen Sie alle ihre Knoten als Ziele, damit die Vorhersage sie mitzählt.</translation>
    </message>
    <message>
        <source>%1 already has the group %2, perhaps from an earlier fault.</source>
        <translation>%1 hat bereits die Gruppe %2, vielleicht von einer früheren Störung.</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill heal&quot; first.</source>
        <translation>Führen Sie zuerst „brokerdrill heal“ aus.</translation>
    </message>
    <message>
        <source>AWS lists no network interface for %1.</source>
        <translation>AWS führt für %1 keine Netzwerkschnittstelle auf.</translation>
    </message>
    <message>
        <source>Check the instance id, and the region that &quot;aws&quot; uses.</source>
        <translation>Prüfen Sie die Instanz-ID und die Region, die „aws“ verwendet.</translation>
    </message>
    <message>
        <source>Connections that AWS is already tracking survive the swap, so the node may go on working. New SSH logins are cut too.</source>
        <translation>Verbindungen, die AWS bereits verfolgt, überstehen den Tausch; der Knoten arbeitet also vielleicht weiter. Auch neue SSH-Logins werden unterbunden.</translation>
    </message>
    <message>
        <source>Rules in other groups that refer to %1 will stop matching this instance.</source>
        <translation>Regeln anderer Gruppen, die auf %1 verweisen, treffen auf diese Instanz dann nicht mehr zu.</translation>
    </message>
    <message>
        <source>Swap the AWS security group</source>
        <translation>AWS-Sicherheitsgruppe tauschen</translation>
    </message>
    <message>
        <source>walled off</source>
        <translation>abgeschottet</translation>
    </message>
    <message>
        <source>Swap the security group of %1</source>
        <translation>Sicherheitsgruppe tauschen: %1</translation>
    </message>
    <message>
        <source>Your &quot;aws&quot; program swaps the instance&apos;s security groups for an empty one, and back.</source>
        <translation>Ihr Programm „aws“ tauscht die Sicherheitsgruppen der Instanz gegen eine leere und wieder zurück.</translation>
    </message>
    <message>
        <source>Empty group</source>
        <translation>Leere Gruppe</translation>
    </message>
    <message>
        <source>Block the port (firewall)</source>
        <translation>Port sperren (Firewall)</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>Block the port of %1</source>
        <translation>Port sperren: %1</translation>
    </message>
    <message>
        <source>Open the port of %1</source>
        <translation>Port öffnen: %1</translation>
    </message>
    <message>
        <source>The two textbook DROP rules on the broker&apos;s port. Heartbeats use another, so the cluster sees nothing wrong.</source>
        <translation>Die zwei DROP-Regeln aus dem Lehrbuch, auf dem Port des Brokers. Heartbeats nutzen einen anderen, daher bemerkt der Cluster nichts.</translation>
    </message>
    <message>
        <source>The commands run on this machine with your own rights, and not in the container.</source>
        <translation>Die Befehle laufen mit Ihren eigenen Rechten auf diesem Rechner, nicht im Container.</translation>
    </message>
    <message>
        <source>With no &quot;verify&quot; command the effect cannot be checked, so the run will be inconclusive.</source>
        <translation>Ohne „verify“-Befehl lässt sich die Wirkung nicht prüfen, das Ergebnis des Laufs bleibt also unklar.</translation>
    </message>
    <message>
        <source>Your own commands</source>
        <translation>Eigene Befehle</translation>
    </message>
    <message>
        <source>Run your commands on %1</source>
        <translation>Ihre Befehle ausführen: %1</translation>
    </message>
    <message>
        <source>The node&apos;s host runs your commands as root. The undo is repeated until it exits with 0.</source>
        <translation>Der Host des Knotens führt Ihre Befehle als root aus. Die Rücknahme wird wiederholt, bis sie mit 0 endet.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Auslösen</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>The container&apos;s address on &quot;%1&quot; is not fixed. If the engine will not give %2 back, it gets another, and keeps its aliases.</source>
        <translation>Die Adresse des Containers in „%1“ ist nicht fest. Gibt die Engine %2 nicht zurück, erhält er eine andere und behält seine Aliasse.</translation>
    </message>
    <message>
        <source>Node %1 is not in a container that Docker or Podman on %2 knows of.</source>
        <translation>Knoten %1 läuft in keinem Container, den Docker oder Podman auf %2 kennt.</translation>
    </message>
    <message>
        <source>Use the fault &quot;isolate&quot;.</source>
        <translation>Nutzen Sie die Störung „isolate“.</translation>
    </message>
    <message>
        <source>The container of node %1 has no network of its own to be taken off.</source>
        <translation>Der Container von Knoten %1 hat kein eigenes Netzwerk, von dem er sich trennen ließe.</translation>
    </message>
    <message>
        <source>The container is not on a network &quot;%1&quot;.</source>
        <translation>Der Container ist in keinem Netzwerk „%1“.</translation>
    </message>
    <message>
        <source>Disconnect the container</source>
        <translation>Container trennen</translation>
    </message>
    <message>
        <source>disconnected</source>
        <translation>getrennt</translation>
    </message>
    <message>
        <source>Disconnect the container of %1</source>
        <translation>Container trennen: %1</translation>
    </message>
    <message>
        <source>Reconnect %1</source>
        <translation>Wieder verbinden: %1</translation>
    </message>
    <message>
        <source>Docker or Podman takes its container off one network, or all. The undo restores address and aliases.</source>
        <translation>Docker oder Podman trennt seinen Container von einem Netzwerk oder von allen. Die Rücknahme stellt Adresse und Aliasse wieder her.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Cut off clients</source>
        <translation>Clients abschneiden</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>Cut off %1 from clients</source>
        <translation>Von den Clients abschneiden: %1</translation>
    </message>
    <message>
        <source>Clients cannot reach it, while the other nodes can. The cluster sees nothing wrong.</source>
        <translation>Clients erreichen ihn nicht, die anderen Knoten schon. Der Cluster bemerkt nichts.</translation>
    </message>
    <message>
        <source>Use the fault &quot;isolate&quot;, which needs no addresses.</source>
        <translation>Nutzen Sie die Störung „isolate“, die keine Adressen braucht.</translation>
    </message>
    <message>
        <source>The address of node %1 is not known on %2.</source>
        <translation>Die Adresse von Knoten %1 ist auf %2 unbekannt.</translation>
    </message>
    <message>
        <source>There is no other node to cut it off from.</source>
        <translation>Es gibt keinen anderen Knoten, von dem er sich abschneiden ließe.</translation>
    </message>
    <message>
        <source>Name other nodes under &quot;from&quot;.</source>
        <translation>Nennen Sie andere Knoten unter „from“.</translation>
    </message>
    <message>
        <source>Node %1 shares the address %2 with a node that is to be cut off.</source>
        <translation>Knoten %1 teilt die Adresse %2 mit einem Knoten, der abgeschnitten werden soll.</translation>
    </message>
    <message>
        <source>Node %1 reaches its peers at addresses that they do not advertise to us (%2), so the cut might miss.</source>
        <translation>Knoten %1 erreicht die anderen Knoten unter Adressen, die sie uns nicht bekannt geben (%2); der Schnitt könnte also danebengehen.</translation>
    </message>
    <message>
        <source>Leave out &quot;from&quot; to cut it off from all of them.</source>
        <translation>Lassen Sie „from“ weg, um ihn von allen abzuschneiden.</translation>
    </message>
    <message>
        <source>Cut off from peers</source>
        <translation>Von Knoten abschneiden</translation>
    </message>
    <message>
        <source>Cut off %1 from peers</source>
        <translation>Von anderen Knoten abschneiden: %1</translation>
    </message>
    <message>
        <source>It loses the chosen nodes, or all, while its clients stay. &quot;in&quot; cuts only the connections that they open, &quot;out&quot; only its own.</source>
        <translation>Er verliert die gewählten Knoten oder alle, seine Clients bleiben. „in“ trennt nur die Verbindungen, die jene öffnen, „out“ nur seine eigenen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Delaying packets needs netem, which the kernel of %1 does not offer. %2</source>
        <translation>Zum Verzögern von Paketen ist netem nötig, das der Kernel von %1 nicht bietet. %2</translation>
    </message>
    <message>
        <source>Install its sch_netem module (often in a package of extra kernel modules), or use &quot;throttle&quot; or &quot;loss&quot;.</source>
        <translation>Installieren Sie sein Modul sch_netem (oft in einem Paket mit zusätzlichen Kernelmodulen) oder nutzen Sie „throttle“ oder „loss“.</translation>
    </message>
    <message>
        <source>Delay packets</source>
        <translation>Pakete verzögern</translation>
    </message>
    <message>
        <source>slowed</source>
        <translation>verlangsamt</translation>
    </message>
    <message>
        <source>Delay packets from %1</source>
        <translation>Pakete verzögern: %1</translation>
    </message>
    <message>
        <source>Each Kafka packet that it sends is held back for a time. The host&apos;s kernel needs netem.</source>
        <translation>Jedes Kafka-Paket, das er sendet, wird eine Zeit lang zurückgehalten. Der Kernel des Hosts braucht netem.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Drop replies to clients</source>
        <translation>Antworten an Clients verwerfen</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>stummgeschaltet</translation>
    </message>
    <message>
        <source>Drop replies from %1</source>
        <translation>Antworten verwerfen: %1</translation>
    </message>
    <message>
        <source>Clients&apos; requests arrive and are carried out, but the answers are lost, so they are sent again.</source>
        <translation>Die Anfragen der Clients kommen an und werden ausgeführt, aber die Antworten gehen verloren; also werden sie erneut gesendet.</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>marked broken</source>
        <translation>als gestört markiert</translation>
    </message>
    <message>
        <source>Break %1 by hand</source>
        <translation>Von Hand stören: %1</translation>
    </message>
    <message>
        <source>You break something yourself, and mark when it starts and ends. It needs no SSH.</source>
        <translation>Sie stören selbst etwas und markieren Beginn und Ende. SSH ist nicht nötig.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>pull the cable</source>
        <translation>Kabel ziehen</translation>
    </message>
    <message>
        <source>Nothing is done or undone for you, and nothing can be verified: the run measures as usual, but cannot pass.</source>
        <translation>Nichts wird für Sie ausgeführt oder zurückgenommen, und nichts lässt sich nachweisen: Der Lauf misst wie üblich, kann aber nicht bestehen.</translation>
    </message>
    <message>
        <source>Isolate (firewall)</source>
        <translation>Isolieren (Firewall)</translation>
    </message>
    <message>
        <source>isolated</source>
        <translation>isoliert</translation>
    </message>
    <message>
        <source>Isolate %1</source>
        <translation>Isolieren: %1</translation>
    </message>
    <message>
        <source>All Kafka traffic is dropped, both ways. The process runs on, and nobody is told.</source>
        <translation>Aller Kafka-Verkehr wird verworfen, in beide Richtungen. Der Prozess läuft weiter, und niemand erfährt davon.</translation>
    </message>
    <message>
        <source>Kill (kill -9)</source>
        <translation>Hart beenden (kill -9)</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>hart beendet</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>Hart beenden: %1</translation>
    </message>
    <message>
        <source>Restart %1</source>
        <translation>Neu starten: %1</translation>
    </message>
    <message>
        <source>The process dies without warning. The cluster notices when its heartbeats stay away.</source>
        <translation>Der Prozess stirbt ohne Vorwarnung. Der Cluster merkt es, wenn seine Heartbeats ausbleiben.</translation>
    </message>
    <message>
        <source>Lose packets</source>
        <translation>Pakete verlieren</translation>
    </message>
    <message>
        <source>made lossy</source>
        <translation>verlustreich</translation>
    </message>
    <message>
        <source>Lose packets of %1</source>
        <translation>Pakete verlieren: %1</translation>
    </message>
    <message>
        <source>A share of its Kafka packets is dropped at random, each way.</source>
        <translation>Ein Anteil seiner Kafka-Pakete wird zufällig verworfen, in jeder Richtung.</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Node %1 is paused already.</source>
        <translation>Knoten %1 ist bereits angehalten.</translation>
    </message>
    <message>
        <source>Heal it first.</source>
        <translation>Beheben Sie das zuerst.</translation>
    </message>
    <message>
        <source>Pause (SIGSTOP)</source>
        <translation>Anhalten (SIGSTOP)</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>Pause %1</source>
        <translation>Anhalten: %1</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>Fortsetzen: %1</translation>
    </message>
    <message>
        <source>The process freezes, as in a long garbage collection. A short pause passes without an election.</source>
        <translation>Der Prozess friert ein, wie bei einer langen Garbage Collection. Eine kurze Pause vergeht ohne Wahl.</translation>
    </message>
    <message>
        <source>Node %1 is paused, and cannot shut down.</source>
        <translation>Knoten %1 ist angehalten und kann nicht herunterfahren.</translation>
    </message>
    <message>
        <source>Stop (SIGTERM)</source>
        <translation>Stoppen (SIGTERM)</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>Stoppen: %1</translation>
    </message>
    <message>
        <source>A clean shutdown. The broker hands its partitions over before it goes.</source>
        <translation>Sauberes Herunterfahren. Der Broker übergibt seine Partitionen, bevor er geht.</translation>
    </message>
    <message>
        <source>Throttle bandwidth</source>
        <translation>Bandbreite drosseln</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>gedrosselt</translation>
    </message>
    <message>
        <source>Throttle %1</source>
        <translation>Drosseln: %1</translation>
    </message>
    <message>
        <source>Its outgoing Kafka traffic is held to a rate.</source>
        <translation>Sein ausgehender Kafka-Verkehr wird auf eine Rate begrenzt.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>%1, the host of node %2, could not be asked.</source>
        <translation>%1, der Host von Knoten %2, konnte nicht gefragt werden.</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; on node %2 may still be there. The host undoes it by itself once it has lost the console. To make sure, run there: %3</source>
        <translation>Die Störung „%1“ auf Knoten %2 kann noch bestehen. Der Host nimmt sie selbst zurück, sobald er die Konsole verloren hat. Zur Sicherheit führen Sie dort aus: %3</translation>
    </message>
    <message>
        <source>This machine has left no fault there, but another may have.</source>
        <translation>Dieser Rechner hat dort keine Störung hinterlassen, ein anderer aber vielleicht.</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; on node %2</source>
        <translation>Die Störung „%1“ auf Knoten %2</translation>
    </message>
    <message>
        <source>%1 is left from an earlier run, and is not undone yet.</source>
        <translation>%1 stammt aus einem früheren Lauf und ist noch nicht zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 is still in effect. Its host undoes it once no console looks after it.</source>
        <translation>%1 wirkt noch. Ihr Host nimmt sie zurück, sobald sich keine Konsole mehr um sie kümmert.</translation>
    </message>
    <message>
        <source>%1 was left by an earlier run, and its host has undone it.</source>
        <translation>%1 stammte aus einem früheren Lauf, und ihr Host hat sie zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 is healed.</source>
        <translation>%1 ist behoben.</translation>
    </message>
    <message>
        <source>%1 has no record of the fault on node %2 any more: it was healed from elsewhere, or the host has rebooted. Check that the broker runs.</source>
        <translation>%1 kennt die Störung auf Knoten %2 nicht mehr: Sie wurde von anderswo behoben, oder der Host hat neu gestartet. Prüfen Sie, ob der Broker läuft.</translation>
    </message>
    <message>
        <source>%1 could not be undone. %2 To try by hand, on %3: %4</source>
        <translation>%1 ließ sich nicht zurücknehmen. %2 Für einen Versuch von Hand, auf %3: %4</translation>
    </message>
    <message>
        <source>The cluster may have hosts that were not asked, since it could not list them.</source>
        <translation>Der Cluster hat vielleicht Hosts, die nicht gefragt wurden, denn er konnte sie nicht auflisten.</translation>
    </message>
    <message>
        <source>The controllers are not known, so their hosts were not asked.</source>
        <translation>Die Controller sind unbekannt, daher wurden ihre Hosts nicht gefragt.</translation>
    </message>
    <message>
        <source>List them under &quot;nodes&quot; in the profile, each with its &quot;controller&quot; address.</source>
        <translation>Führen Sie sie im Profil unter „nodes“ auf, jeden mit seiner „controller“-Adresse.</translation>
    </message>
    <message>
        <source>This fault needs the right to run a container with --cap-add NET_ADMIN and --volume /:/host:ro, and iptables or nft on the engine&apos;s host. kill, stop, pause and container-disconnect need neither.</source>
        <translation>Diese Störung braucht das Recht, einen Container mit --cap-add NET_ADMIN und --volume /:/host:ro zu starten, sowie iptables oder nft auf dem Host der Engine. kill, stop, pause und container-disconnect brauchen beides nicht.</translation>
    </message>
    <message>
        <source>Another program on %1 listens on port %2 too, at another address, and would be hit as well.</source>
        <translation>Ein anderes Programm auf %1 lauscht unter einer anderen Adresse ebenfalls auf Port %2 und würde mitgetroffen.</translation>
    </message>
    <message>
        <source>Choose pause, stop or kill.</source>
        <translation>Wählen Sie pause, stop oder kill.</translation>
    </message>
    <message>
        <source>The container %1 shares its network with its host or another container, which would be hit as well.</source>
        <translation>Der Container %1 teilt sein Netzwerk mit seinem Host oder einem anderen Container, der ebenfalls getroffen würde.</translation>
    </message>
    <message>
        <source>the host of %1</source>
        <translation>dem Host von %1</translation>
    </message>
    <message>
        <source>Another broker on %1 runs as the same user as node %2, so a firewall cannot tell their connections apart and would cut off both.</source>
        <translation>Ein anderer Broker auf %1 läuft unter demselben Benutzer wie Knoten %2; eine Firewall kann ihre Verbindungen daher nicht unterscheiden und würde beide abschneiden.</translation>
    </message>
    <message>
        <source>Run each broker as its own user or systemd unit, or choose pause, kill or block-port.</source>
        <translation>Betreiben Sie jeden Broker als eigenen Benutzer oder eigene systemd-Unit, oder wählen Sie pause, kill oder block-port.</translation>
    </message>
    <message>
        <source>Another program on %1 runs as the same user. Its connections to Kafka&apos;s ports will be hit too.</source>
        <translation>Ein anderes Programm auf %1 läuft unter demselben Benutzer. Seine Verbindungen zu Kafkas Ports werden mitgetroffen.</translation>
    </message>
    <message>
        <source>Peers are told from clients by their address, so clients on %1 itself will be spared too.</source>
        <translation>Knoten und Clients werden an ihrer Adresse unterschieden, daher bleiben auch Clients auf %1 selbst verschont.</translation>
    </message>
    <message>
        <source>Neither iptables (with ip6tables) nor nft can be used on %1.</source>
        <translation>Auf %1 ist weder iptables (mit ip6tables) noch nft nutzbar.</translation>
    </message>
    <message>
        <source>That needs root: add &quot;sudo: true&quot; to the profile. kill, stop and pause work without.</source>
        <translation>Das braucht root: Fügen Sie dem Profil &quot;sudo: true&quot; hinzu. kill, stop und pause gehen auch ohne.</translation>
    </message>
    <message>
        <source>Install one of them there, and log in as root or with sudo.</source>
        <translation>Installieren Sie dort eines davon und melden Sie sich als root oder mit sudo an.</translation>
    </message>
    <message>
        <source>Give the node a &quot;start&quot; command in the profile.</source>
        <translation>Geben Sie dem Knoten im Profil einen „start“-Befehl.</translation>
    </message>
    <message>
        <source>The container of node %1 is removed when it exits, so it could not be started again.</source>
        <translation>Der Container von Knoten %1 wird beim Beenden entfernt und ließe sich daher nicht wieder starten.</translation>
    </message>
    <message>
        <source>Node %1 is not its container&apos;s main process, so starting the container might not bring it back.</source>
        <translation>Knoten %1 ist nicht der Hauptprozess seines Containers; ein Start des Containers bringt ihn also vielleicht nicht zurück.</translation>
    </message>
    <message>
        <source>The profile&apos;s &quot;stop&quot; command may keep the supervisor of node %1 from restarting it.</source>
        <translation>Der „stop“-Befehl des Profils kann verhindern, dass der Supervisor von Knoten %1 ihn neu startet.</translation>
    </message>
    <message>
        <source>The unit %1 is transient, so it could not be started again.</source>
        <translation>Die Unit %1 ist transient und ließe sich daher nicht wieder starten.</translation>
    </message>
    <message>
        <source>Node %1 runs under supervisord, which supervisorctl cannot reach on %2.</source>
        <translation>Knoten %1 läuft unter supervisord, das supervisorctl auf %2 nicht erreicht.</translation>
    </message>
    <message>
        <source>it runs in namespaces of its own</source>
        <translation>er läuft in eigenen Namespaces</translation>
    </message>
    <message>
        <source>the Java that it runs on is no longer installed</source>
        <translation>das Java, auf dem er läuft, ist nicht mehr installiert</translation>
    </message>
    <message>
        <source>its settings file is no longer there</source>
        <translation>seine Einstellungsdatei ist nicht mehr da</translation>
    </message>
    <message>
        <source>Node %1 could not be started again as it is: %2.</source>
        <translation>Knoten %1 ließe sich nicht so wieder starten, wie er ist: %2.</translation>
    </message>
    <message>
        <source>Run it without --rm, or choose pause.</source>
        <translation>Starten Sie ihn ohne --rm, oder wählen Sie pause.</translation>
    </message>
    <message>
        <source>Start Kafka with &quot;exec&quot; in the container&apos;s command, or choose pause.</source>
        <translation>Starten Sie Kafka im Befehl des Containers mit &quot;exec&quot;, oder wählen Sie pause.</translation>
    </message>
    <message>
        <source>A shell stands between node %1 and its container, and may outlive it or keep signals from it.</source>
        <translation>Zwischen Knoten %1 und seinem Container steht eine Shell, die ihn überleben oder ihm Signale vorenthalten kann.</translation>
    </message>
    <message>
        <source>Start Kafka with &quot;exec&quot; in the container&apos;s command, or choose kill.</source>
        <translation>Starten Sie Kafka im Befehl des Containers mit &quot;exec&quot;, oder wählen Sie kill.</translation>
    </message>
    <message>
        <source>The files of %1 have changed since systemd read them, and holding it down would load those changes.</source>
        <translation>Die Dateien von %1 wurden geändert, seit systemd sie gelesen hat, und das Untenhalten würde diese Änderungen laden.</translation>
    </message>
    <message>
        <source>Run &quot;systemctl daemon-reload&quot; there first, or choose &quot;restart: supervisor&quot;.</source>
        <translation>Führen Sie dort zuerst „systemctl daemon-reload“ aus, oder wählen Sie &quot;restart: supervisor&quot;.</translation>
    </message>
    <message>
        <source>supervisord kills a broker that has not shut down within its &quot;stopwaitsecs&quot;.</source>
        <translation>supervisord beendet einen Broker hart, der nicht innerhalb seiner &quot;stopwaitsecs&quot; heruntergefahren ist.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>when the fault ends</source>
        <translation>am Ende der Störung</translation>
    </message>
    <message>
        <source>by its supervisor</source>
        <translation>durch seinen Supervisor</translation>
    </message>
    <message>
        <source>The login %1 may not signal the broker&apos;s process.</source>
        <translation>Der Login %1 darf dem Broker-Prozess keine Signale senden.</translation>
    </message>
    <message>
        <source>Log in as root, or let the user run sh through sudo.</source>
        <translation>Melden Sie sich als root an oder erlauben Sie dem Benutzer sh über sudo.</translation>
    </message>
    <message>
        <source>Node %1 has a supervisor, which may restart it at once. The fault then ends early, and the run is inconclusive.</source>
        <translation>Knoten %1 hat einen Supervisor, der ihn sofort neu starten kann. Die Störung endet dann vorzeitig, und das Ergebnis des Laufs bleibt unklar.</translation>
    </message>
    <message>
        <source>The profile names no container for node %1.</source>
        <translation>Das Profil nennt keinen Container für Knoten %1.</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill discover --%1&quot; again while that node is up.</source>
        <translation>Führen Sie „brokerdrill discover --%1“ erneut aus, während dieser Knoten läuft.</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>diesem Rechner</translation>
    </message>
    <message>
        <source>A broker on this machine talks over loopback, where shaping its traffic would slow every other program&apos;s too.</source>
        <translation>Ein Broker auf diesem Rechner spricht über Loopback; dort würde das Drosseln seines Verkehrs auch alle anderen Programme bremsen.</translation>
    </message>
    <message>
        <source>There is no network device on %1 that this login may shape.</source>
        <translation>Auf %1 gibt es kein Netzwerkgerät, dessen Verkehr dieser Login formen darf.</translation>
    </message>
    <message>
        <source>Other programs on %1 may talk to Kafka too, so only the node&apos;s answers are shaped: not its own requests, and nothing that stays on that host.</source>
        <translation>Auch andere Programme auf %1 sprechen vielleicht mit Kafka, daher werden nur die Antworten des Knotens geformt: nicht seine eigenen Anfragen und nichts, was auf diesem Host bleibt.</translation>
    </message>
    <message>
        <source>%1 on %2 already has a qdisc (%3), which this fault would have to replace.</source>
        <translation>%1 auf %2 hat bereits eine qdisc (%3), die diese Störung ersetzen müsste.</translation>
    </message>
    <message>
        <source>Heal the fault that put it there, or use the fault &quot;loss&quot;.</source>
        <translation>Beheben Sie die Störung, von der sie stammt, oder nutzen Sie die Störung „loss“.</translation>
    </message>
    <message>
        <source>%1 gave no report on the fault.</source>
        <translation>%1 hat nichts zur Störung gemeldet.</translation>
    </message>
    <message>
        <source>%1 already exists, and a run never replaces a file.</source>
        <translation>%1 existiert bereits, und ein Lauf ersetzt nie eine Datei.</translation>
    </message>
    <message>
        <source>%1 is not a run file.</source>
        <translation>%1 ist keine Laufdatei.</translation>
    </message>
    <message>
        <source>Choose a .drill file that a run has written.</source>
        <translation>Wählen Sie eine .drill-Datei, die ein Lauf geschrieben hat.</translation>
    </message>
    <message>
        <source>%1 has format version %2, which is newer than this program reads (%3).</source>
        <translation>%1 hat Formatversion %2; sie ist neuer als die, die dieses Programm liest (%3).</translation>
    </message>
    <message>
        <source>Upgrade brokerdrill. The file was left as it is.</source>
        <translation>Aktualisieren Sie brokerdrill. Die Datei blieb unverändert.</translation>
    </message>
    <message>
        <source>event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>the list of chunks</source>
        <translation>die Liste der Datenblöcke</translation>
    </message>
    <message>
        <source>chunk %1</source>
        <translation>Datenblock %1</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>%1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 times its size</source>
        <translation>sie wächst beim Entpacken auf mehr als das %1-Fache</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a run file (%2).</source>
        <translation>%1 ist beschädigt oder keine Laufdatei (%2).</translation>
    </message>
    <message>
        <source>It was left as it is. Use another copy of it.</source>
        <translation>Die Datei blieb unverändert. Verwenden Sie eine andere Kopie.</translation>
    </message>
    <message>
        <source>Cannot write the run file %1 (%2).</source>
        <translation>Die Laufdatei %1 lässt sich nicht schreiben (%2).</translation>
    </message>
    <message>
        <source>Check the free space.</source>
        <translation>Prüfen Sie den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>%1 on the cluster</source>
        <translation>%1 für den Cluster</translation>
    </message>
    <message>
        <source>Kafka did not %1: %2.</source>
        <translation>Kafka hat den Auftrag „%1“ nicht ausgeführt: %2.</translation>
    </message>
    <message>
        <source>The group %1 is active, and its members would overwrite the new offsets.</source>
        <translation>Die Gruppe %1 ist aktiv, und ihre Mitglieder würden die neuen Offsets überschreiben.</translation>
    </message>
    <message>
        <source>Stop them all, and preview the reset again.</source>
        <translation>Stoppen Sie alle und rufen Sie die Vorschau des Resets erneut auf.</translation>
    </message>
    <message>
        <source>create the topic %1</source>
        <translation>Topic %1 anlegen</translation>
    </message>
    <message>
        <source>delete the topic %1</source>
        <translation>Topic %1 löschen</translation>
    </message>
    <message>
        <source>delete the groups %1</source>
        <translation>Gruppen %1 löschen</translation>
    </message>
    <message>
        <source>Delete on those groups</source>
        <translation>Delete für diese Gruppen</translation>
    </message>
    <message>
        <source>describe the topic %1</source>
        <translation>Topic %1 beschreiben</translation>
    </message>
    <message>
        <source>probe the topic %1</source>
        <translation>Topic %1 sondieren</translation>
    </message>
    <message>
        <source>set the offsets of the group %1</source>
        <translation>Offsets der Gruppe %1 setzen</translation>
    </message>
    <message>
        <source>Read on the group %1</source>
        <translation>Read für die Gruppe %1</translation>
    </message>
    <message>
        <source>change the topic %1</source>
        <translation>Topic %1 ändern</translation>
    </message>
    <message>
        <source>elect the preferred leaders</source>
        <translation>bevorzugte Leader wählen</translation>
    </message>
    <message>
        <source>only librdkafka can log in by %1, and it has no such request</source>
        <translation>nur librdkafka kann sich per %1 anmelden, und es kennt keine solche Anfrage</translation>
    </message>
    <message>
        <source>list its reassignments</source>
        <translation>Neuzuweisungen auflisten</translation>
    </message>
    <message>
        <source>reassign the topic %1</source>
        <translation>Topic %1 neu zuweisen</translation>
    </message>
    <message>
        <source>set the password of %1</source>
        <translation>Passwort von %1 setzen</translation>
    </message>
    <message>
        <source>Check the cluster&apos;s health, the settings, and this client&apos;s rights.</source>
        <translation>Prüfen Sie den Zustand des Clusters, die Einstellungen und die Rechte dieses Clients.</translation>
    </message>
    <message>
        <source>The cluster has no group &quot;%1&quot; to watch.</source>
        <translation>Der Cluster hat keine Gruppe „%1“, die sich beobachten ließe.</translation>
    </message>
    <message>
        <source>A consumer of the race was not ready in time.</source>
        <translation>Ein Consumer des Wettlaufs war nicht rechtzeitig bereit.</translation>
    </message>
    <message>
        <source>the ledger must know this setting.</source>
        <translation>der Abgleich muss diese Einstellung kennen.</translation>
    </message>
    <message>
        <source>Set it with the producer&apos;s own key, &quot;acks&quot; or &quot;idempotent&quot;.</source>
        <translation>Setzen Sie sie mit dem eigenen Schlüssel des Producers, „acks“ oder „idempotent“.</translation>
    </message>
    <message>
        <source>a drill cannot change this setting.</source>
        <translation>eine Übung kann diese Einstellung nicht ändern.</translation>
    </message>
    <message>
        <source>the way into the cluster is the profile&apos;s to say.</source>
        <translation>den Zugang zum Cluster bestimmt das Profil.</translation>
    </message>
    <message>
        <source>describe the group %1</source>
        <translation>Gruppe %1 beschreiben</translation>
    </message>
    <message>
        <source>Describe on the group %1</source>
        <translation>Describe für die Gruppe %1</translation>
    </message>
    <message>
        <source>list its groups</source>
        <translation>Gruppen auflisten</translation>
    </message>
    <message>
        <source>tell the offsets of %1</source>
        <translation>Offsets von %1 nennen</translation>
    </message>
    <message>
        <source>librdkafka rejects the client&apos;s settings: %1.</source>
        <translation>librdkafka lehnt die Client-Einstellungen ab: %1.</translation>
    </message>
    <message>
        <source>Correct them in the drill&apos;s &quot;config&quot;, or the profile&apos;s &quot;client&quot;.</source>
        <translation>Korrigieren Sie sie unter „config“ in der Übung oder unter „client“ im Profil.</translation>
    </message>
    <message>
        <source>Check the profile&apos;s security settings.</source>
        <translation>Prüfen Sie die Sicherheitseinstellungen des Profils.</translation>
    </message>
    <message>
        <source>The offsets of partition %1 could not be read: %2.</source>
        <translation>Die Offsets von Partition %1 ließen sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>The end of the log did not come to rest.</source>
        <translation>Das Ende des Logs kam nicht zur Ruhe.</translation>
    </message>
    <message>
        <source>The high watermark of partition %1 stands still, below records that were written.</source>
        <translation>Die High Watermark von Partition %1 steht still, unterhalb geschriebener Datensätze.</translation>
    </message>
    <message>
        <source>Partition %1 was not read to its end.</source>
        <translation>Partition %1 wurde nicht bis zum Ende gelesen.</translation>
    </message>
    <message>
        <source>The output %1 cannot be read: %2.</source>
        <translation>Die Ausgabe %1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Retention had removed records of this run from %1.</source>
        <translation>Die Retention hatte Datensätze dieses Laufs aus %1 entfernt.</translation>
    </message>
    <message>
        <source>It must print one line for each result, and exit with 0, also while there is none yet.</source>
        <translation>Er muss für jedes Ergebnis eine Zeile ausgeben und mit 0 enden, auch solange es noch keines gibt.</translation>
    </message>
    <message>
        <source>The sink %1 %2.</source>
        <translation>Die Senke %1 %2.</translation>
    </message>
    <message>
        <source>Broker %1 cannot be used at the address that it advertises, %2: %3.</source>
        <translation>Broker %1 ist unter der Adresse %2, die er bekannt gibt, nicht nutzbar: %3.</translation>
    </message>
    <message>
        <source>The controller, the quorum and the list of groups are unknown: only librdkafka can log in by %1 in this way, and it cannot ask for them.</source>
        <translation>Controller, Quorum und Gruppenliste sind unbekannt: Nur librdkafka kann sich so per %1 anmelden, und es kann nicht danach fragen.</translation>
    </message>
    <message>
        <source>To see them, get the token with a client id and its secret.</source>
        <translation>Um sie zu sehen, holen Sie das Token mit einer Client-ID und ihrem Secret.</translation>
    </message>
    <message>
        <source>name its controller</source>
        <translation>Controller nennen</translation>
    </message>
    <message>
        <source>show every topic, nor the groups&apos; coordinators</source>
        <translation>alle Topics und die Koordinatoren der Gruppen zeigen</translation>
    </message>
    <message>
        <source>broker %1 at %2</source>
        <translation>Broker %1 unter %2</translation>
    </message>
    <message>
        <source>The cluster &quot;%1&quot; answers, but its brokers cannot be reached at the addresses that they advertise: %2.</source>
        <translation>Der Cluster „%1“ antwortet, aber seine Broker sind unter den Adressen, die sie bekannt geben, nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>Check advertised.listeners, and that this machine can reach them.</source>
        <translation>Prüfen Sie advertised.listeners und ob dieser Rechner diese Adressen erreicht.</translation>
    </message>
    <message>
        <source>Check the bootstrap addresses in the profile, and that the brokers are running.</source>
        <translation>Prüfen Sie die Bootstrap-Adressen im Profil und ob die Broker laufen.</translation>
    </message>
    <message>
        <source>Cannot reach the cluster &quot;%1&quot;: %2.</source>
        <translation>Der Cluster „%1“ ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>The offsets of partition %1 of %2 could not be read.</source>
        <translation>Die Offsets von Partition %1 in %2 ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>Try again when it has a leader.</source>
        <translation>Versuchen Sie es erneut, wenn sie einen Leader hat.</translation>
    </message>
    <message>
        <source>The group %1 has no offsets in %2.</source>
        <translation>Die Gruppe %1 hat keine Offsets in %2.</translation>
    </message>
    <message>
        <source>Only what it has committed can be reset.</source>
        <translation>Nur was sie committet hat, lässt sich zurücksetzen.</translation>
    </message>
    <message>
        <source>The group %1 has no offset in partition %2.</source>
        <translation>Die Gruppe %1 hat keinen Offset in Partition %2.</translation>
    </message>
    <message>
        <source>The group %1 is not a drill&apos;s own, so brokerdrill does not reset it.</source>
        <translation>Die Gruppe %1 gehört zu keiner Übung, daher setzt brokerdrill sie nicht zurück.</translation>
    </message>
    <message>
        <source>The group&apos;s owner can, with Kafka&apos;s command.</source>
        <translation>Wem die Gruppe gehört, kann das mit Kafkas Befehl tun.</translation>
    </message>
    <message>
        <source>The offsets of the group %1 have moved since the preview.</source>
        <translation>Die Offsets der Gruppe %1 haben sich seit der Vorschau geändert.</translation>
    </message>
    <message>
        <source>Preview the reset again.</source>
        <translation>Rufen Sie die Vorschau des Resets erneut auf.</translation>
    </message>
    <message>
        <source>The group %1 took the new offsets, but they could not be read back.</source>
        <translation>Die Gruppe %1 hat die neuen Offsets angenommen, aber sie ließen sich nicht nachprüfen.</translation>
    </message>
    <message>
        <source>A member may have joined since. Look at its offsets.</source>
        <translation>Vielleicht ist inzwischen ein Mitglied beigetreten. Sehen Sie sich die Offsets an.</translation>
    </message>
    <message>
        <source>The record was rejected: %1.</source>
        <translation>Der Datensatz wurde abgelehnt: %1.</translation>
    </message>
    <message>
        <source>No acknowledgement came (%1). The record may be stored, or not.</source>
        <translation>Es kam keine Bestätigung (%1). Der Datensatz kann gespeichert sein oder auch nicht.</translation>
    </message>
    <message>
        <source>No active controller could be found, so the quorum was not judged.</source>
        <translation>Es wurde kein aktiver Controller gefunden, daher wurde das Quorum nicht beurteilt.</translation>
    </message>
    <message>
        <source>Check that a majority of the controllers is up.</source>
        <translation>Prüfen Sie, ob die Mehrheit der Controller läuft.</translation>
    </message>
    <message numerus="yes">
        <source>describe the settings of %n topic(s)</source>
        <translation>
            <numerusform>Einstellungen von %n Topic beschreiben</numerusform>
            <numerusform>Einstellungen von %n Topics beschreiben</numerusform>
        </translation>
    </message>
    <message>
        <source>DescribeConfigs on %1</source>
        <translation>DescribeConfigs für %1</translation>
    </message>
    <message>
        <source>A repair is applied only on the lab.</source>
        <translation>Eine Reparatur wird nur im Labor ausgeführt.</translation>
    </message>
    <message>
        <source>Save the plan, and run it with kafka-reassign-partitions and a throttle.</source>
        <translation>Speichern Sie den Plan und führen Sie ihn gedrosselt mit kafka-reassign-partitions aus.</translation>
    </message>
    <message>
        <source>The new replicas of %1 are not in sync yet. Kafka goes on copying.</source>
        <translation>Die neuen Replikate von %1 sind noch nicht synchron. Kafka kopiert weiter.</translation>
    </message>
    <message>
        <source>this user lacks an ACL on the cluster</source>
        <translation>diesem Benutzer fehlt eine ACL für den Cluster</translation>
    </message>
    <message>
        <source>error %1, %2</source>
        <translation>Fehler %1, %2</translation>
    </message>
    <message>
        <source>its reply is not Kafka&apos;s protocol</source>
        <translation>die Antwort folgt nicht Kafkas Protokoll</translation>
    </message>
    <message>
        <source>it does not keep to SCRAM, or does not know the password itself</source>
        <translation>die Gegenstelle hält sich nicht an SCRAM oder kennt das Passwort selbst nicht</translation>
    </message>
    <message>
        <source>Check that this address is the broker that you mean.</source>
        <translation>Prüfen Sie, ob diese Adresse zum gemeinten Broker gehört.</translation>
    </message>
    <message>
        <source>we have no valid token or ticket to log in with</source>
        <translation>wir haben kein gültiges Token oder Ticket für die Anmeldung</translation>
    </message>
    <message>
        <source>it wants a SASL login, by %1</source>
        <translation>die Gegenstelle verlangt eine SASL-Anmeldung per %1</translation>
    </message>
    <message>
        <source>Set security.protocol to %1, and give a mechanism, user and password.</source>
        <translation>Setzen Sie security.protocol auf %1 und geben Sie Mechanismus, Benutzer und Passwort an.</translation>
    </message>
    <message>
        <source>it does not offer SASL %1, only %2</source>
        <translation>die Gegenstelle bietet SASL %1 nicht an, nur %2</translation>
    </message>
    <message>
        <source>Set sasl.mechanism to one of those.</source>
        <translation>Setzen Sie sasl.mechanism auf einen dieser Werte.</translation>
    </message>
    <message>
        <source>it takes no SASL login</source>
        <translation>die Gegenstelle nimmt keine SASL-Anmeldung an</translation>
    </message>
    <message>
        <source>Use the port of a SASL listener, or set security.protocol to %1.</source>
        <translation>Verwenden Sie den Port eines SASL-Listeners oder setzen Sie security.protocol auf %1.</translation>
    </message>
    <message>
        <source>it refused our token</source>
        <translation>er hat unser Token abgelehnt</translation>
    </message>
    <message>
        <source>it refused our Kerberos ticket</source>
        <translation>er hat unser Kerberos-Ticket abgelehnt</translation>
    </message>
    <message>
        <source>Check the region, and that your IAM policy allows kafka-cluster:Connect.</source>
        <translation>Prüfen Sie die Region und ob Ihre IAM-Richtlinie kafka-cluster:Connect erlaubt.</translation>
    </message>
    <message>
        <source>Check that the token&apos;s scope, audience and issuer are those that the brokers expect.</source>
        <translation>Prüfen Sie, ob Scope, Audience und Issuer des Tokens die sind, die die Broker erwarten.</translation>
    </message>
    <message>
        <source>Check the realm, and that the clocks agree. The broker&apos;s log has the reason.</source>
        <translation>Prüfen Sie den Realm und ob die Uhren übereinstimmen. Der Grund steht im Log des Brokers.</translation>
    </message>
    <message>
        <source>it refused the user %1 or its password</source>
        <translation>die Gegenstelle hat den Benutzer %1 oder sein Passwort abgelehnt</translation>
    </message>
    <message>
        <source>Check the user name and the password, and that the user has credentials for %1.</source>
        <translation>Prüfen Sie Benutzername und Passwort und ob der Benutzer Zugangsdaten für %1 hat.</translation>
    </message>
    <message>
        <source>it speaks TLS, and was spoken to in plaintext</source>
        <translation>die Gegenstelle spricht TLS und wurde im Klartext angesprochen</translation>
    </message>
    <message>
        <source>Set security.protocol to %1, or use the port of a plaintext listener.</source>
        <translation>Setzen Sie security.protocol auf %1 oder verwenden Sie den Port eines Klartext-Listeners.</translation>
    </message>
    <message>
        <source>its reply is not Kafka&apos;s protocol, or is larger than %1 MiB</source>
        <translation>die Antwort folgt nicht Kafkas Protokoll oder ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>Install it, for example with &quot;sudo apt install maven&quot;.</source>
        <translation>Installieren Sie es, zum Beispiel mit „sudo apt install maven“.</translation>
    </message>
    <message>
        <source>Check the network and try again.</source>
        <translation>Prüfen Sie das Netzwerk und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Maven is needed to download %1, and is not installed.</source>
        <translation>Zum Herunterladen von %1 wird Maven gebraucht; es ist nicht installiert.</translation>
    </message>
    <message>
        <source>Downloading %1 with Maven (about %2 MB, once)</source>
        <translation>%1 wird mit Maven heruntergeladen (etwa %2 MB, einmalig)</translation>
    </message>
    <message>
        <source>The download of %1 was stopped.</source>
        <translation>Das Herunterladen von %1 wurde abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>Downloading %1: %n file(s) so far</source>
        <translation>
            <numerusform>%1 wird heruntergeladen: bisher %n Datei</numerusform>
            <numerusform>%1 wird heruntergeladen: bisher %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Maven could not download %1: %2.</source>
        <translation>Maven konnte %1 nicht herunterladen: %2.</translation>
    </message>
    <message>
        <source>Check the version, and that Maven can reach its repository.</source>
        <translation>Prüfen Sie die Version und ob Maven sein Repository erreicht.</translation>
    </message>
    <message>
        <source>There are no jars in %1.</source>
        <translation>In %1 liegen keine JAR-Dateien.</translation>
    </message>
    <message>
        <source>Delete that folder and try again.</source>
        <translation>Löschen Sie diesen Ordner und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The lab needs Java 17 or newer, and found none under JAVA_HOME or on the PATH.</source>
        <translation>Das Labor braucht Java 17 oder neuer und hat unter JAVA_HOME und im PATH keines gefunden.</translation>
    </message>
    <message>
        <source>Install one, for example with &quot;sudo apt install default-jre-headless&quot;.</source>
        <translation>Installieren Sie eines, zum Beispiel mit „sudo apt install default-jre-headless“.</translation>
    </message>
    <message>
        <source>Another brokerdrill is starting or stopping the lab.</source>
        <translation>Ein anderes brokerdrill startet oder stoppt gerade das Labor.</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>Warten Sie, bis es fertig ist, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The lab needs the program %1, which is not installed.</source>
        <translation>Das Labor braucht das Programm %1, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>Install it, for example with &quot;sudo apt install %1&quot;.</source>
        <translation>Installieren Sie es, zum Beispiel mit „sudo apt install %1“.</translation>
    </message>
    <message>
        <source>This system does not let this user create namespaces (%1).</source>
        <translation>Dieses System lässt diesen Benutzer keine Namespaces anlegen (%1).</translation>
    </message>
    <message>
        <source>Ubuntu 24.04 and containers bar that by default. Run the same command with sudo.</source>
        <translation>Ubuntu 24.04 und Container verbieten das standardmäßig. Führen Sie denselben Befehl mit sudo aus.</translation>
    </message>
    <message>
        <source>The lab&apos;s hosts could not be set up: %1</source>
        <translation>Die Hosts des Labors ließen sich nicht einrichten: %1</translation>
    </message>
    <message>
        <source>The kernel needs bridge and veth support; if this user lacks rights, try sudo.</source>
        <translation>Der Kernel muss bridge und veth unterstützen; fehlen diesem Benutzer Rechte, versuchen Sie sudo.</translation>
    </message>
    <message>
        <source>Kafka on node %1 exited while starting: %2.</source>
        <translation>Kafka auf Knoten %1 hat sich beim Start beendet: %2.</translation>
    </message>
    <message>
        <source>Check the values given with --set. The logs are in %1.</source>
        <translation>Prüfen Sie die mit --set angegebenen Werte. Die Protokolle liegen in %1.</translation>
    </message>
    <message>
        <source>The lab did not come up within 3 minutes.</source>
        <translation>Das Labor ist nicht innerhalb von 3 Minuten hochgefahren.</translation>
    </message>
    <message>
        <source>The logs are in %1.</source>
        <translation>Die Protokolle liegen in %1.</translation>
    </message>
    <message>
        <source>Starting Kafka %1: %2 of %3 nodes are answering</source>
        <translation>Kafka %1 startet: %2 von %3 Knoten antworten</translation>
    </message>
    <message>
        <source>The start of the lab was cancelled.</source>
        <translation>Der Start des Labors wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The lab cannot be published on %1: %2.</source>
        <translation>Das Labor kann nicht auf %1 angeboten werden: %2.</translation>
    </message>
    <message>
        <source>End the program that has that port, which may be another Kafka, or choose three other ports with --publish-port 19092.</source>
        <translation>Beenden Sie das Programm, das diesen Port belegt, vielleicht ein anderes Kafka, oder wählen Sie mit --publish-port 19092 drei andere Ports.</translation>
    </message>
    <message>
        <source>The lab cannot be stopped from inside.</source>
        <translation>Das Labor lässt sich nicht von innen stoppen.</translation>
    </message>
    <message>
        <source>Run this outside &quot;lab exec&quot;.</source>
        <translation>Führen Sie dies außerhalb von „lab exec“ aus.</translation>
    </message>
    <message>
        <source>The lab&apos;s process %1 did not end.</source>
        <translation>Der Prozess %1 des Labors hat sich nicht beendet.</translation>
    </message>
    <message>
        <source>If it was started with sudo, stop it with sudo.</source>
        <translation>Wurde es mit sudo gestartet, stoppen Sie es mit sudo.</translation>
    </message>
    <message>
        <source>Cannot delete %1.</source>
        <translation>%1 lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Start it with &quot;brokerdrill lab up&quot;.</source>
        <translation>Starten Sie es mit „brokerdrill lab up“.</translation>
    </message>
    <message>
        <source>the lab is not running</source>
        <translation>das Labor läuft nicht</translation>
    </message>
    <message>
        <source>This command is the lab&apos;s own first process.</source>
        <translation>Dieser Befehl ist der erste Prozess des Labors selbst.</translation>
    </message>
    <message>
        <source>Use &quot;brokerdrill lab up&quot;.</source>
        <translation>Verwenden Sie „brokerdrill lab up“.</translation>
    </message>
    <message>
        <source>Cannot open the lab&apos;s socket: %1.</source>
        <translation>Der Socket des Labors lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>Cannot start %1.</source>
        <translation>%1 lässt sich nicht starten.</translation>
    </message>
    <message>
        <source>Cannot enter the lab: %1.</source>
        <translation>Das Labor lässt sich nicht betreten: %1.</translation>
    </message>
    <message>
        <source>Run this as the user who started it.</source>
        <translation>Führen Sie dies als der Benutzer aus, der es gestartet hat.</translation>
    </message>
    <message>
        <source>The lab has no node %1.</source>
        <translation>Das Labor hat keinen Knoten %1.</translation>
    </message>
    <message>
        <source>&quot;brokerdrill lab status&quot; lists them.</source>
        <translation>„brokerdrill lab status“ listet sie auf.</translation>
    </message>
    <message>
        <source>ssh-keygen failed: %1</source>
        <translation>ssh-keygen ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The lab&apos;s certificates could not be made: %1</source>
        <translation>Die Zertifikate des Labors ließen sich nicht erstellen: %1</translation>
    </message>
    <message>
        <source>Install OpenSSL 3, for example with &quot;sudo apt install openssl&quot;.</source>
        <translation>Installieren Sie OpenSSL 3, zum Beispiel mit „sudo apt install openssl“.</translation>
    </message>
    <message>
        <source>The topology &quot;%1&quot; is not known.</source>
        <translation>Die Topologie „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The lab runs from 1 to 5 controllers.</source>
        <translation>Das Labor betreibt 1 bis 5 Controller.</translation>
    </message>
    <message>
        <source>Give --controllers a number in that range.</source>
        <translation>Geben Sie für --controllers eine Zahl in diesem Bereich an.</translation>
    </message>
    <message>
        <source>--controllers counts dedicated controllers.</source>
        <translation>--controllers zählt dedizierte Controller.</translation>
    </message>
    <message>
        <source>Leave it out, or use --topology dedicated.</source>
        <translation>Lassen Sie die Option weg oder verwenden Sie --topology dedicated.</translation>
    </message>
    <message>
        <source>A broker of the lab has up to 4 log folders.</source>
        <translation>Ein Broker des Labors hat bis zu 4 Log-Ordner.</translation>
    </message>
    <message>
        <source>Give --log-dirs a number in that range.</source>
        <translation>Geben Sie --log-dirs eine Zahl in diesem Bereich.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Kafka version.</source>
        <translation>„%1“ ist keine Kafka-Version.</translation>
    </message>
    <message>
        <source>Write all three parts, such as 4.4.0.</source>
        <translation>Schreiben Sie alle drei Teile, etwa 4.4.0.</translation>
    </message>
    <message>
        <source>Kafka 4 no longer runs with ZooKeeper.</source>
        <translation>Kafka 4 läuft nicht mehr mit ZooKeeper.</translation>
    </message>
    <message>
        <source>Use --kafka %1.</source>
        <translation>Verwenden Sie --kafka %1.</translation>
    </message>
    <message>
        <source>A dynamic quorum needs KRaft, and Kafka 3.9 or newer.</source>
        <translation>Ein dynamisches Quorum braucht KRaft und Kafka 3.9 oder neuer.</translation>
    </message>
    <message>
        <source>Use --quorum static, or another topology or version.</source>
        <translation>Verwenden Sie --quorum static oder eine andere Topologie oder Version.</translation>
    </message>
    <message>
        <source>The lab is published on three ports in a row, from 1024 up.</source>
        <translation>Das Labor wird auf drei aufeinanderfolgenden Ports ab 1024 angeboten.</translation>
    </message>
    <message>
        <source>Give --publish-port the first, such as 19092.</source>
        <translation>Geben Sie --publish-port den ersten an, etwa 19092.</translation>
    </message>
    <message>
        <source>A lab with Kerberos cannot be published: its brokers&apos; principals have their addresses in them.</source>
        <translation>Ein Labor mit Kerberos kann nicht veröffentlicht werden: Die Principals seiner Broker enthalten deren Adressen.</translation>
    </message>
    <message>
        <source>Run your program through &quot;brokerdrill lab exec&quot;.</source>
        <translation>Starten Sie Ihr Programm über „brokerdrill lab exec“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a Kafka setting.</source>
        <translation>„%1“ ist kein Name einer Kafka-Einstellung.</translation>
    </message>
    <message>
        <source>The lab sets %1 itself, for each node.</source>
        <translation>Das Labor setzt %1 selbst, für jeden Knoten.</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Lassen Sie die Angabe weg.</translation>
    </message>
    <message>
        <source>Connect by a name that is in the certificate, or add this one to it. Setting ssl.endpoint.identification.algorithm to none turns the check off.</source>
        <translation>Verbinden Sie sich über einen Namen aus dem Zertifikat oder nehmen Sie diesen darin auf. Mit ssl.endpoint.identification.algorithm auf none ist die Prüfung aus.</translation>
    </message>
    <message>
        <source>Renew the certificate, or correct this machine&apos;s clock.</source>
        <translation>Erneuern Sie das Zertifikat oder korrigieren Sie die Uhr dieses Rechners.</translation>
    </message>
    <message>
        <source>its certificate is not made out to the host name %1, but to %2</source>
        <translation>sein Zertifikat ist nicht auf den Hostnamen %1 ausgestellt, sondern auf %2</translation>
    </message>
    <message>
        <source>its certificate is not signed by a trusted CA: %1</source>
        <translation>das Zertifikat der Gegenstelle ist von keiner vertrauenswürdigen CA signiert: %1</translation>
    </message>
    <message>
        <source>Name the cluster&apos;s CA certificate or trust store in ssl.ca.location.</source>
        <translation>Nennen Sie das CA-Zertifikat oder den Truststore des Clusters in ssl.ca.location.</translation>
    </message>
    <message>
        <source>it wants a client certificate that it trusts: %1</source>
        <translation>die Gegenstelle verlangt ein Client-Zertifikat, dem sie vertraut: %1</translation>
    </message>
    <message>
        <source>Name yours in ssl.keystore.location, or in ssl.certificate.location and ssl.key.location.</source>
        <translation>Nennen Sie Ihres in ssl.keystore.location oder in ssl.certificate.location und ssl.key.location.</translation>
    </message>
    <message>
        <source>it offers only outdated TLS versions or ciphers: %1</source>
        <translation>die Gegenstelle bietet nur veraltete TLS-Versionen oder Verschlüsselungsverfahren an: %1</translation>
    </message>
    <message>
        <source>Enable TLS 1.2 or 1.3 with AES-GCM on the listener.</source>
        <translation>Aktivieren Sie am Listener TLS 1.2 oder 1.3 mit AES-GCM.</translation>
    </message>
    <message>
        <source>it does not answer in TLS</source>
        <translation>die Gegenstelle antwortet nicht mit TLS</translation>
    </message>
    <message>
        <source>Either this is a plaintext listener, and you need the port of a TLS one, or it is a proxy whose broker is down.</source>
        <translation>Entweder ist dies ein Klartext-Listener, und Sie brauchen den Port eines TLS-Listeners, oder es ist ein Proxy, dessen Broker ausgefallen ist.</translation>
    </message>
    <message>
        <source>the other side closed the connection</source>
        <translation>die Gegenstelle hat die Verbindung geschlossen</translation>
    </message>
    <message>
        <source>the name does not resolve</source>
        <translation>der Name lässt sich nicht auflösen</translation>
    </message>
    <message>
        <source>Check the name, and this machine&apos;s DNS, VPN or /etc/hosts.</source>
        <translation>Prüfen Sie den Namen sowie DNS, VPN oder /etc/hosts dieses Rechners.</translation>
    </message>
    <message>
        <source>the name look-up timed out</source>
        <translation>Timeout bei der Namensauflösung</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Not held</source>
        <translation>Nicht durchgeführt</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>Fraglich</translation>
    </message>
    <message>
        <source>Fine so far</source>
        <translation>Bisher gut</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>hängt</translation>
    </message>
    <message>
        <source>ended by a fault</source>
        <translation>durch eine Störung beendet</translation>
    </message>
    <message>
        <source>ended, because it was stuck</source>
        <translation>beendet, weil sie hing</translation>
    </message>
    <message>
        <source>ended with the run</source>
        <translation>mit dem Lauf beendet</translation>
    </message>
    <message>
        <source>delivered by the application</source>
        <translation>von der Anwendung zugestellt</translation>
    </message>
    <message>
        <source>lost by it</source>
        <translation>von ihr verloren</translation>
    </message>
    <message>
        <source>duplicated by it</source>
        <translation>von ihr verdoppelt</translation>
    </message>
    <message>
        <source>its longest stall</source>
        <translation>ihr längster Stillstand</translation>
    </message>
    <message>
        <source>%1 of %2 records were delivered, %3 lost and %4 duplicated. The longest stall was %5.</source>
        <translation>%1 von %2 Datensätzen wurden zugestellt, %3 verloren und %4 verdoppelt. Der längste Stillstand betrug %5.</translation>
    </message>
    <message>
        <source>It got stuck: Kafka recovered, and the application did not.</source>
        <translation>Sie blieb hängen: Kafka hat sich erholt, die Anwendung nicht.</translation>
    </message>
    <message>
        <source>%1 records still wait in its input. They are not lost.</source>
        <translation>%1 Datensätze warten noch in ihrer Eingabe. Sie sind nicht verloren.</translation>
    </message>
    <message>
        <source>The application on trial</source>
        <translation>Die Anwendung in der Prüfung</translation>
    </message>
    <message>
        <source>Duplicated</source>
        <translation>Verdoppelt</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Likely cause, and fix</source>
        <translation>Wahrscheinliche Ursache und Abhilfe</translation>
    </message>
    <message>
        <source>These are the counts so far. A record that seems lost may yet come, and requests are counted at the end.</source>
        <translation>Dies sind die bisherigen Zahlen. Ein scheinbar verlorener Datensatz kann noch kommen, und Anfragen werden am Ende gezählt.</translation>
    </message>
    <message>
        <source>The drill expects these failures.</source>
        <translation>Die Übung erwartet diese Fehlschläge.</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>Pipelines</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Zugestellt</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>End to end: median, p99</source>
        <translation>Ende zu Ende: Median, p99</translation>
    </message>
    <message>
        <source>A record is lost if later ones of its partition came out and it did not. If none did, it is waiting in the input.</source>
        <translation>Ein Datensatz ist verloren, wenn spätere seiner Partition herauskamen und er nicht. Kam keiner heraus, wartet er in der Eingabe.</translation>
    </message>
    <message>
        <source>Records to look for in the application&apos;s logs</source>
        <translation>Datensätze, nach denen Sie in den Logs der Anwendung suchen können</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>In the time of</source>
        <translation>In der Zeit von</translation>
    </message>
    <message>
        <source>Example ids</source>
        <translation>Beispiel-IDs</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>%1 duplicated</source>
        <translation>%1 verdoppelt</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>no fault</source>
        <translation>keine Störung</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Beendigungen</translation>
    </message>
    <message>
        <source>The end of the applications&apos; output</source>
        <translation>Das Ende der Ausgabe der Anwendungen</translation>
    </message>
    <message>
        <source>Last lines</source>
        <translation>Letzte Zeilen</translation>
    </message>
    <message>
        <source>Rebalances</source>
        <translation>Rebalances</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Members afterwards</source>
        <translation>Mitglieder danach</translation>
    </message>
    <message>
        <source>Partitions that paused</source>
        <translation>Pausierte Partitionen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 (as in run %2)</source>
        <translation>%1 (wie in Lauf %2)</translation>
    </message>
    <message>
        <source>A run passes if it went as its drill expected, which may include a loss. The gaps and counts are the probes&apos;.</source>
        <translation>Ein Lauf ist bestanden, wenn er so verlief, wie seine Übung es erwartet; dazu kann ein Verlust gehören. Die Lücken und Anzahlen sind die der Sonden.</translation>
    </message>
    <message>
        <source>Repeated drills</source>
        <translation>Wiederholte Übungen</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Schlechtester</translation>
    </message>
    <message>
        <source>The faults hit different nodes: %1 in A, and %2 in B. Each node holds other partitions and groups, so the figures may differ for that reason alone.</source>
        <translation>Die Störungen trafen verschiedene Knoten: %1 in A und %2 in B. Jeder Knoten hält andere Partitionen und Gruppen; die Kennzahlen können schon deshalb abweichen.</translation>
    </message>
    <message>
        <source>Your topics and groups</source>
        <translation>Ihre Topics und Gruppen</translation>
    </message>
    <message>
        <source>Topic or group</source>
        <translation>Topic oder Gruppe</translation>
    </message>
    <message>
        <source>longest outage</source>
        <translation>längster Ausfall</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>Abweichende Einstellungen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>None, of those that the runs recorded.</source>
        <translation>Keine unter denen, die die Läufe aufgezeichnet haben.</translation>
    </message>
    <message>
        <source>Use acks=all wherever records matter: with less, some were lost.</source>
        <translation>Verwenden Sie acks=all, wo immer es auf Datensätze ankommt: Mit weniger gingen einige verloren.</translation>
    </message>
    <message>
        <source>Records were lost despite acks=all. Set min.insync.replicas to 2, and turn unclean election off.</source>
        <translation>Trotz acks=all gingen Datensätze verloren. Setzen Sie min.insync.replicas auf 2 und schalten Sie die unsaubere Wahl aus.</translation>
    </message>
    <message>
        <source>And %1 more faults.</source>
        <translation>Weitere Störungen: %1.</translation>
    </message>
    <message>
        <source>The stream %1 was to take a copy of those %2, keyed by %3.</source>
        <translation>Der Stream %1 sollte eine Kopie dieser %2 aufnehmen, mit %3 als Schlüssel.</translation>
    </message>
    <message>
        <source>The stream %1 had a ledger of %2 synthetic preferences, keyed by %3.</source>
        <translation>Der Stream %1 hatte ein Sollbuch mit %2 synthetischen Präferenzen, mit %3 als Schlüssel.</translation>
    </message>
    <message>
        <source>The stream %1 had a ledger of %2 synthetic settlements, keyed by %3.</source>
        <translation>Der Stream %1 hatte ein Sollbuch mit %2 synthetischen Zahlungen, mit %3 als Schlüssel.</translation>
    </message>
    <message>
        <source>No fault was injected, so this run shows nothing about failures.</source>
        <translation>Keine Störung wurde ausgelöst, daher sagt dieser Lauf nichts über Ausfälle.</translation>
    </message>
    <message>
        <source>Kept as evidence, to be deleted by hand: %1</source>
        <translation>Als Beleg behalten und von Hand zu löschen: %1</translation>
    </message>
    <message>
        <source>Consumer &quot;%1&quot;: Reads stopped for %2.</source>
        <translation>Consumer „%1“: Das Lesen stand %2 still.</translation>
    </message>
    <message>
        <source>Timeout advice</source>
        <translation>Timeout-Empfehlung</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>At least %1 ÷ a back-off of 100 ms. The default, no limit, is right</source>
        <translation>Mindestens %1 ÷ 100 ms Back-off. Der Standard, unbegrenzt, ist richtig</translation>
    </message>
    <message>
        <source>At least %1 records/s × %2; put in your own rate. Keep the default, 100000, if that is more</source>
        <translation>Mindestens %1 Datensätze/s × %2; setzen Sie Ihre eigene Rate ein. Behalten Sie den Standard, 100000, wenn er größer ist</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Then until the next write</source>
        <translation>Danach bis zum nächsten Schreiben</translation>
    </message>
    <message>
        <source>A fault on %1 was planned, but not seen to take effect.</source>
        <translation>Eine Störung auf %1 war geplant, ihre Wirkung wurde aber nicht gesehen.</translation>
    </message>
    <message numerus="yes">
        <source>At %1, %2 was %3 for %4.</source>
        <translation>
            <numerusform>Ab %1 war %2 für %4 %3.</numerusform>
            <numerusform>Ab %1 waren %2 für %4 %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1, %2 was %3. The run file does not say for how long.</source>
        <translation>
            <numerusform>Ab %1 war %2 %3. Wie lange, steht nicht in der Datei.</numerusform>
            <numerusform>Ab %1 waren %2 %3. Wie lange, steht nicht in der Datei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Target: %1.</source>
        <translation>Ziel: %1.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>Nichts wurde gesendet.</translation>
    </message>
    <message>
        <source>%1 were sent, and none is confirmed.</source>
        <translation>%1 wurden gesendet, keiner ist bestätigt.</translation>
    </message>
    <message>
        <source>%1 of %2 sends failed or got no answer.</source>
        <translation>%1 von %2 Sendungen scheiterten oder blieben ohne Antwort.</translation>
    </message>
    <message>
        <source>The log was not checked for lost records.</source>
        <translation>Das Log wurde nicht auf verlorene Datensätze geprüft.</translation>
    </message>
    <message>
        <source>Shorten the timeout for a silent broker: with the profile&apos;s, or else its library&apos;s, a client waited %1 where %2 would have done.</source>
        <translation>Verkürzen Sie das Timeout für einen stummen Broker: Mit dem des Profils oder sonst dem seiner Bibliothek wartete ein Client %1, wo %2 genügt hätten.</translation>
    </message>
    <message>
        <source>The topic %1: no new record for %2.</source>
        <translation>Topic %1: %2 lang kein neuer Datensatz.</translation>
    </message>
    <message>
        <source>Roles of that node: %1.</source>
        <translation>Rollen dieses Knotens: %1.</translation>
    </message>
    <message>
        <source>The topic %1 got no new record at all, not even before the fault.</source>
        <translation>Das Topic %1 erhielt überhaupt keinen neuen Datensatz, auch nicht vor der Störung.</translation>
    </message>
    <message>
        <source>The group %1: its largest lag was %2 records, and its longest time without progress was %3.</source>
        <translation>Gruppe %1: Ihr größter Rückstand betrug %2 Datensätze, ihre längste Zeit ohne Fortschritt %3.</translation>
    </message>
    <message numerus="yes">
        <source>After %n fault(s), writes resumed only when the fault was undone. No client timeout covers such an outage, so set up an alert for it.</source>
        <translation>
            <numerusform>Nach %n Störung ging das Schreiben erst mit der Rücknahme weiter. Kein Client-Timeout deckt einen solchen Ausfall ab; richten Sie dafür einen Alarm ein.</numerusform>
            <numerusform>Nach %n Störungen ging das Schreiben erst mit der Rücknahme weiter. Kein Client-Timeout deckt einen solchen Ausfall ab; richten Sie dafür einen Alarm ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the application as the table of its trial says, then hold the trial again.</source>
        <translation>Korrigieren Sie die Anwendung, wie die Tabelle der Prüfung sagt, und wiederholen Sie dann die Prüfung.</translation>
    </message>
    <message>
        <source>The measurements suggest no change.</source>
        <translation>Die Messungen legen keine Änderung nahe.</translation>
    </message>
    <message numerus="yes">
        <source>To survive a write gap of %1, producers need a delivery timeout of at least %2, and callers over HTTP a timeout of at least %3. This is based on %n run(s).</source>
        <translation>
            <numerusform>Um eine Schreiblücke von %1 zu überstehen, brauchen Producer ein Zustell-Timeout von mindestens %2 und Aufrufer über HTTP ein Timeout von mindestens %3. Das beruht auf %n Lauf.</numerusform>
            <numerusform>Um eine Schreiblücke von %1 zu überstehen, brauchen Producer ein Zustell-Timeout von mindestens %2 und Aufrufer über HTTP ein Timeout von mindestens %3. Das beruht auf %n Läufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clients&apos; default delivery timeouts are enough.</source>
        <translation>Die voreingestellten Zustell-Timeouts der Clients genügen.</translation>
    </message>
    <message>
        <source>Producer settings to paste</source>
        <translation>Producer-Einstellungen zum Einfügen</translation>
    </message>
    <message>
        <source>Use a block whole. Its request and socket timeouts are shorter than the defaults, so that a client leaves a silent broker after %1, and not after Java&apos;s 30 s or librdkafka&apos;s 60 s. Its delivery timeout is not shortened. It could go down to %2, which only buys an earlier error when Kafka stays away.</source>
        <translation>Verwenden Sie einen Block ganz. Seine Anfrage- und Socket-Timeouts sind kürzer als die Voreinstellungen, damit ein Client einen stummen Broker nach %1 verlässt und nicht nach 30 s (Java) oder 60 s (librdkafka). Sein Zustell-Timeout ist nicht verkürzt. Es könnte bis auf %2 sinken, was nur einen früheren Fehler bringt, wenn Kafka wegbleibt.</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Genügt</translation>
    </message>
    <message>
        <source>No advice: it needs a stall from which the cluster recovered by itself.</source>
        <translation>Keine Empfehlung: Dafür braucht es einen Stillstand, von dem sich der Cluster selbst erholt hat.</translation>
    </message>
    <message numerus="yes">
        <source>Based on %n run(s). The longest write gap was %1, for a client with short timeouts. Other faults, or a busy cluster, can cause longer gaps.</source>
        <translation>
            <numerusform>Grundlage ist %n Lauf. Die längste Schreiblücke war %1, bei einem Client mit kurzen Timeouts. Andere Störungen oder ein ausgelasteter Cluster können längere Lücken verursachen.</numerusform>
            <numerusform>Grundlage sind %n Läufe. Die längste Schreiblücke war %1, bei einem Client mit kurzen Timeouts. Andere Störungen oder ein ausgelasteter Cluster können längere Lücken verursachen.</numerusform>
        </translation>
    </message>
    <message>
        <source>4 × the p99 latency before the fault (%1), and at least 4 s</source>
        <translation>4 × die p99-Latenz vor der Störung (%1), mindestens 4 s</translation>
    </message>
    <message>
        <source>None: Java uses request.timeout.ms</source>
        <translation>Keine: Java nutzt request.timeout.ms</translation>
    </message>
    <message>
        <source>The request timeout (%1) plus a margin of 1 s. The client waits this long for a broker that does not answer</source>
        <translation>Das Request-Timeout (%1) plus 1 s Reserve. So lange wartet der Client auf einen Broker, der nicht antwortet</translation>
    </message>
    <message>
        <source>At least 2 × %1 (write gap) + %2 (socket timeout), rounded up. Java refuses less than request.timeout.ms + linger.ms</source>
        <translation>Mindestens 2 × %1 (Schreiblücke) + %2 (Socket-Timeout), aufgerundet. Java lehnt weniger als request.timeout.ms + linger.ms ab</translation>
    </message>
    <message>
        <source>At least %1 buffered records × %2 bytes. Keep the default, 32 MiB, if that is more</source>
        <translation>Mindestens %1 gepufferte Datensätze × %2 Bytes. Behalten Sie den Standard, 32 MiB, wenn er größer ist</translation>
    </message>
    <message>
        <source>HTTP clients&apos; timeout, in ms</source>
        <translation>Timeout der HTTP-Clients, in ms</translation>
    </message>
    <message>
        <source>%1 + 1 s, so that the HTTP client gets the result</source>
        <translation>%1 + 1 s, damit der HTTP-Client das Ergebnis erhält</translation>
    </message>
    <message>
        <source>A record&apos;s latency counts in the phase in which it was scheduled to be sent.</source>
        <translation>Die Latenz eines Datensatzes zählt zu der Phase, in der er gesendet werden sollte.</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Producer</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Acked/s</source>
        <translation>Bestätigt/s</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Normalbetrieb</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>Wo die Zeit blieb</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>Election</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>not seen</source>
        <translation>nicht beobachtet</translation>
    </message>
    <message>
        <source>only after the undo</source>
        <translation>erst nach der Rücknahme</translation>
    </message>
    <message>
        <source>Detection is the time until the cluster drops the node. The election follows, so the election gap is about their sum. KRaft fences a broker and names the new leader in one step, faster than the roles are polled (every 100 ms).</source>
        <translation>Die Erkennung dauert, bis der Cluster den Knoten ausschließt. Danach folgt die Wahl; die Wahllücke ist etwa die Summe aus beiden. KRaft schließt einen Broker aus und bestimmt den neuen Leader in einem Schritt, schneller als die Rollen abgefragt werden (alle 100 ms).</translation>
    </message>
    <message>
        <source>The application&apos;s groups and topics</source>
        <translation>Gruppen und Topics der Anwendung</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Fewest members</source>
        <translation>Min. Mitglieder</translation>
    </message>
    <message>
        <source>Most lag</source>
        <translation>Max. Lag</translation>
    </message>
    <message>
        <source>No progress</source>
        <translation>Ohne Fortschritt</translation>
    </message>
    <message>
        <source>Caught up after</source>
        <translation>Aufgeholt nach</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Notes added to the report</source>
        <translation>Nachgetragene Notizen</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Verfasst</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It holds for %1.</source>
        <translation>Die Störung dauert %1.</translation>
    </message>
    <message>
        <source>It holds until it is healed.</source>
        <translation>Die Störung dauert, bis sie behoben wird.</translation>
    </message>
    <message>
        <source>Harm that it allows</source>
        <translation>Erlaubter Schaden</translation>
    </message>
    <message>
        <source>Breaking the controller quorum</source>
        <translation>Das Controller-Quorum brechen</translation>
    </message>
    <message>
        <source>Taking partitions offline</source>
        <translation>Partitionen offline nehmen</translation>
    </message>
    <message>
        <source>Taking partitions below min ISR, which stops writes with acks=all</source>
        <translation>Partitionen unter Min-ISR bringen, was Schreibvorgänge mit acks=all stoppt</translation>
    </message>
    <message>
        <source>None. A fault that would stop writes or break the quorum needs your consent.</source>
        <translation>Keiner. Eine Störung, die das Schreiben stoppen oder das Quorum brechen würde, braucht Ihre Zustimmung.</translation>
    </message>
    <message>
        <source>What it watches</source>
        <translation>Was sie beobachtet</translation>
    </message>
    <message>
        <source>topic %1</source>
        <translation>Topic %1</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>What it follows</source>
        <translation>Was sie verfolgt</translation>
    </message>
    <message>
        <source>%1 records a second, from %2 to %3</source>
        <translation>%1 Datensätze pro Sekunde, von %2 nach %3</translation>
    </message>
    <message>
        <source>Taking the run&apos;s own topics below min ISR, and on the lab any topic</source>
        <translation>Die eigenen Topics des Laufs unter Min-ISR bringen, und im Labor jedes Topic</translation>
    </message>
    <message>
        <source>What it expects</source>
        <translation>Was sie erwartet</translation>
    </message>
    <message>
        <source>When it stops early</source>
        <translation>Wann sie vorzeitig stoppt</translation>
    </message>
    <message>
        <source>Progress is seen in committed offsets, so it comes no oftener than the group commits. Catching up counts from the last healing.</source>
        <translation>Fortschritt zeigt sich an committeten Offsets, also nicht öfter, als die Gruppe committet. Das Aufholen zählt ab der letzten Behebung.</translation>
    </message>
    <message>
        <source>The operator&apos;s notes</source>
        <translation>Notizen des Bedieners</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>There is no such group.</source>
        <translation>Diese Gruppe gibt es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n member(s) · lag %2</source>
        <translation>
            <numerusform>%1 · %n Mitglied · Lag %2</numerusform>
            <numerusform>%1 · %n Mitglieder · Lag %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Zuweisung</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Topic</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Committet</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>%1, of which %2 have expired</source>
        <translation>%1, davon %2 abgelaufen</translation>
    </message>
    <message>
        <source>Kafka&apos;s own commands</source>
        <translation>Kafkas eigene Befehle</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>A container is upgraded by making it anew.</source>
        <translation>Ein Container wird aktualisiert, indem man ihn neu erstellt.</translation>
    </message>
    <message>
        <source>Roll it without &quot;between&quot;.</source>
        <translation>Starten Sie ihn ohne „between“ neu.</translation>
    </message>
    <message>
        <source>Only a lab with KRaft can be given another Kafka.</source>
        <translation>Nur ein Labor mit KRaft kann ein anderes Kafka bekommen.</translation>
    </message>
    <message>
        <source>On your own cluster, name your upgrade command with &quot;between&quot;.</source>
        <translation>Nennen Sie auf Ihrem eigenen Cluster Ihren Upgrade-Befehl mit „between“.</translation>
    </message>
    <message>
        <source>The undo starts the broker again. It does not take the upgrade back.</source>
        <translation>Die Rücknahme startet den Broker wieder. Das Upgrade nimmt sie nicht zurück.</translation>
    </message>
    <message>
        <source>Stop and upgrade</source>
        <translation>Stoppen und aktualisieren</translation>
    </message>
    <message>
        <source>Stop and upgrade %1</source>
        <translation>Stoppen und aktualisieren: %1</translation>
    </message>
    <message>
        <source>A clean shutdown, and then your own command on that host, as root.</source>
        <translation>Sauberes Herunterfahren, dann Ihr eigener Befehl auf diesem Host, als root.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Leaders and ISR</source>
        <translation>Leader und ISR</translation>
    </message>
    <message>
        <source>Replicas&apos; sizes</source>
        <translation>Replikatgrößen</translation>
    </message>
    <message>
        <source>High watermark</source>
        <translation>High Watermark</translation>
    </message>
    <message>
        <source>Coordinator</source>
        <translation>Koordinator</translation>
    </message>
    <message>
        <source>none known</source>
        <translation>keiner bekannt</translation>
    </message>
    <message>
        <source>no leader for %1</source>
        <translation>%1 ohne Leader</translation>
    </message>
    <message>
        <source>election gap %1</source>
        <translation>Wahllücke %1</translation>
    </message>
    <message>
        <source>no election</source>
        <translation>keine Wahl</translation>
    </message>
    <message>
        <source>no election yet</source>
        <translation>noch keine Wahl</translation>
    </message>
    <message>
        <source>P%1 writes</source>
        <translation>P%1 Schreiben</translation>
    </message>
    <message>
        <source>sent with acks=0: nothing is acknowledged</source>
        <translation>mit acks=0 gesendet: nichts wird bestätigt</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>acknowledged</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>acked</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>none accepted for %1</source>
        <translation>%1 nichts angenommen</translation>
    </message>
    <message>
        <source>write gap %1</source>
        <translation>Schreiblücke %1</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>answering</source>
        <translation>antwortet</translation>
    </message>
    <message numerus="yes">
        <source>%n member(s)</source>
        <translation>
            <numerusform>%n Mitglied</numerusform>
            <numerusform>%n Mitglieder</numerusform>
        </translation>
    </message>
    <message>
        <source>stuck for %1</source>
        <translation>hängt %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>restarted</source>
        <translation>neu gestartet</translation>
    </message>
    <message>
        <source>rebalance, pause %1</source>
        <translation>Rebalance, Pause %1</translation>
    </message>
    <message>
        <source>no progress for %1</source>
        <translation>%1 ohne Fortschritt</translation>
    </message>
    <message numerus="yes">
        <source>%n more group(s)</source>
        <translation>
            <numerusform>%n weitere Gruppe</numerusform>
            <numerusform>%n weitere Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more topic(s)</source>
        <translation>
            <numerusform>%n weiteres Topic</numerusform>
            <numerusform>%n weitere Topics</numerusform>
        </translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>P%1 ISR</source>
        <translation>P%1 ISR</translation>
    </message>
    <message>
        <source>%1 · below min ISR</source>
        <translation>%1 · unter Min-ISR</translation>
    </message>
    <message>
        <source>P%1 leader</source>
        <translation>P%1 Leader</translation>
    </message>
    <message>
        <source>Coord. %1</source>
        <translation>Koord. %1</translation>
    </message>
    <message>
        <source>What differs between the brokers</source>
        <translation>Worin sich die Broker unterscheiden</translation>
    </message>
    <message>
        <source>The other %1 settings are the same.</source>
        <translation>Die übrigen %1 Einstellungen sind gleich.</translation>
    </message>
    <message>
        <source>Old leader</source>
        <translation>Alter Leader</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>Replikat</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>Follower</translation>
    </message>
    <message>
        <source>thinks it leads</source>
        <translation>glaubt zu führen</translation>
    </message>
    <message>
        <source>in sync</source>
        <translation>synchron</translation>
    </message>
    <message>
        <source>eligible leader</source>
        <translation>wählbar (ELR)</translation>
    </message>
    <message>
        <source>out of ISR</source>
        <translation>nicht in der ISR</translation>
    </message>
    <message>
        <source>%1 not on the new leader</source>
        <translation>%1 fehlen dem neuen Leader</translation>
    </message>
    <message>
        <source>%1 only here</source>
        <translation>%1 nur hier</translation>
    </message>
    <message>
        <source>%1 not committed</source>
        <translation>%1 nicht committet</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>No offsets were recorded</source>
        <translation>Es wurden keine Offsets aufgezeichnet</translation>
    </message>
    <message>
        <source>end %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>%1 truncated</source>
        <translation>%1 abgeschnitten</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>%1 zurück</translation>
    </message>
    <message>
        <source>high watermark %1</source>
        <translation>High Watermark %1</translation>
    </message>
    <message numerus="yes">
        <source>one cell is %n record(s)</source>
        <translation>
            <numerusform>ein Feld ist %n Datensatz</numerusform>
            <numerusform>ein Feld sind %n Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>broker %1</source>
        <translation>Broker %1</translation>
    </message>
    <message>
        <source>Records missed, of %1 trials</source>
        <translation>Verpasste Datensätze bei %1 Versuchen</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>Consumer</translation>
    </message>
    <message>
        <source>Send, listen</source>
        <translation>Senden, lauschen</translation>
    </message>
    <message>
        <source>Listen, send</source>
        <translation>Lauschen, senden</translation>
    </message>
    <message>
        <source>Assigned, send</source>
        <translation>Zugewiesen, senden</translation>
    </message>
    <message>
        <source>Offset known, send</source>
        <translation>Offset bekannt, senden</translation>
    </message>
    <message>
        <source>Ready after</source>
        <translation>Bereit nach</translation>
    </message>
    <message>
        <source>records missed when sent before listening</source>
        <translation>verpasst, wenn vor dem Zuhören gesendet</translation>
    </message>
    <message>
        <source>records missed when sent right after listening</source>
        <translation>verpasst, wenn gleich nach dem Zuhören gesendet</translation>
    </message>
    <message>
        <source>records missed when sent after the assignment</source>
        <translation>verpasst, wenn nach der Zuweisung gesendet</translation>
    </message>
    <message>
        <source>records missed when sent after the offset was known</source>
        <translation>verpasst, wenn bei bekanntem Offset gesendet</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>time until a consumer was ready</source>
        <translation>Zeit, bis ein Consumer bereit war</translation>
    </message>
    <message>
        <source>Observed (expected)</source>
        <translation>Beobachtet (erwartet)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The replay needs JavaScript. The report reads without it.</source>
        <translation>Die Wiedergabe braucht JavaScript. Der Bericht ist auch ohne lesbar.</translation>
    </message>
    <message>
        <source>→ next, ← back, P play or pause, + and − speed, Home and End</source>
        <translation>→ weiter, ← zurück, P abspielen oder anhalten, + und − Tempo, Pos1 und Ende</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>Kafka replication, on a real cluster</source>
        <translation>Kafka-Replikation an einem echten Cluster</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Nächste Lektion: %1</translation>
    </message>
    <message>
        <source>Each lesson is a recording of Apache Kafka under a real fault. Predict what happens, and then watch.</source>
        <translation>Jede Lektion ist eine Aufzeichnung von Apache Kafka unter einer echten Störung. Sagen Sie vorher, was passiert, und sehen Sie dann zu.</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Wird beendet</translation>
    </message>
    <message>
        <source>Heal what is left, and read the log back.</source>
        <translation>Den Rest beheben und das Log zurücklesen.</translation>
    </message>
    <message>
        <source>Every acknowledged record is looked for by its id.</source>
        <translation>Jeder bestätigte Datensatz wird anhand seiner ID gesucht.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>First, your prediction</source>
        <translation>Zuerst Ihre Vorhersage</translation>
    </message>
    <message>
        <source>%1 lost, as predicted</source>
        <translation>%1 verloren, wie vorhergesagt</translation>
    </message>
    <message>
        <source>%1 duplicated, as predicted</source>
        <translation>%1 doppelt, wie vorhergesagt</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>next</source>
        <translation>als Nächstes</translation>
    </message>
    <message>
        <source>the fault holds until Next</source>
        <translation>die Störung bleibt bis „Weiter“</translation>
    </message>
    <message>
        <source>(not measured)</source>
        <translation>(nicht gemessen)</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>The expected answer</source>
        <translation>Die erwartete Antwort</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Ihre Vorhersage</translation>
    </message>
    <message>
        <source>This run contradicts the expected answer.</source>
        <translation>Dieser Lauf widerspricht der erwarteten Antwort.</translation>
    </message>
    <message>
        <source>This run could not confirm the expected answer.</source>
        <translation>Dieser Lauf konnte die erwartete Antwort nicht bestätigen.</translation>
    </message>
    <message>
        <source>Your prediction was right.</source>
        <translation>Ihre Vorhersage war richtig.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>This run did not go as the drill expects. What follows is the usual explanation, with this run&apos;s figures, and may not fit them.</source>
        <translation>Dieser Lauf verlief nicht so, wie die Übung es erwartet. Es folgt die übliche Erklärung mit den Zahlen dieses Laufs; sie passt vielleicht nicht dazu.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Expected and observed</source>
        <translation>Erwartet und beobachtet</translation>
    </message>
    <message>
        <source>%1: %2 handed to the producer, with no receipt yet.</source>
        <translation>%1: %2 an den Producer übergeben, noch ohne Quittung.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 acknowledged.</source>
        <translation>%1: %2 von %3 bestätigt.</translation>
    </message>
    <message>
        <source>%1 refused.</source>
        <translation>%1 abgelehnt.</translation>
    </message>
    <message>
        <source>%1 unanswered, so they may be stored or not.</source>
        <translation>%1 unbeantwortet, also vielleicht gespeichert, vielleicht nicht.</translation>
    </message>
    <message>
        <source>The caller was told: %1.</source>
        <translation>Der Aufrufer erfuhr: %1.</translation>
    </message>
    <message>
        <source>The client sent %1 again by itself.</source>
        <translation>Der Client hat %1 von selbst erneut gesendet.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 events are in the log, and %4 were acknowledged.</source>
        <translation>%1: %2 von %3 Ereignissen stehen im Log, und %4 wurden bestätigt.</translation>
    </message>
    <message>
        <source>Missing: %1 (%2).</source>
        <translation>Fehlend: %1 (%2).</translation>
    </message>
    <message>
        <source>Acknowledged and lost: %1.</source>
        <translation>Bestätigt und verloren: %1.</translation>
    </message>
    <message>
        <source>Taken by retention: %1.</source>
        <translation>Durch Retention entfernt: %1.</translation>
    </message>
    <message>
        <source>Stored without a receipt: %1.</source>
        <translation>Ohne Quittung gespeichert: %1.</translation>
    </message>
    <message>
        <source>Records that are not as in the ledger: %1.</source>
        <translation>Vom Sollbuch abweichende Datensätze: %1.</translation>
    </message>
    <message>
        <source>Duplicates: %1. Applied blindly, they would make %2 final states wrong.</source>
        <translation>Duplikate: %1. Blind angewandt, würden sie %2 Endzustände verfälschen.</translation>
    </message>
    <message>
        <source>No duplicates.</source>
        <translation>Keine Duplikate.</translation>
    </message>
    <message>
        <source>Wrong final states, with each id applied once: %1.</source>
        <translation>Falsche Endzustände, wenn jede ID einmal angewandt wird: %1.</translation>
    </message>
    <message>
        <source>By id, the state is as expected.</source>
        <translation>Nach ID ist der Zustand wie erwartet.</translation>
    </message>
    <message>
        <source>%1: of %2 sequences and final states, %3 do not match the source. Do not cut over.</source>
        <translation>%1: Von %2 Abfolgen und Endzuständen weichen %3 von der Quelle ab. Stellen Sie nicht um.</translation>
    </message>
    <message>
        <source>%1: all %2 sequences and final states match the source.</source>
        <translation>%1: Alle %2 Abfolgen und Endzustände stimmen mit der Quelle überein.</translation>
    </message>
    <message>
        <source>Applied twice: %1.</source>
        <translation>Doppelt angewandt: %1.</translation>
    </message>
    <message>
        <source>Known by their ids, and not applied again: %1.</source>
        <translation>An der ID erkannt und nicht erneut angewandt: %1.</translation>
    </message>
    <message>
        <source>Wrong final states: %1 (%2).</source>
        <translation>Falsche Endzustände: %1 (%2).</translation>
    </message>
    <message>
        <source>The state is as expected.</source>
        <translation>Der Zustand ist wie erwartet.</translation>
    </message>
    <message>
        <source>%1 read %2 records, from offset %3.</source>
        <translation>%1 hat %2 Datensätze gelesen, ab Offset %3.</translation>
    </message>
    <message>
        <source>%1 had nothing to read.</source>
        <translation>%1 hatte nichts zu lesen.</translation>
    </message>
    <message>
        <source>Gone before it read them: %1.</source>
        <translation>Vor dem Lesen verschwunden: %1.</translation>
    </message>
    <message>
        <source>%1 has no members.</source>
        <translation>%1 hat keine Mitglieder.</translation>
    </message>
    <message>
        <source>Refused.</source>
        <translation>Abgelehnt.</translation>
    </message>
    <message>
        <source>Preview: %1 would move in %2 of %3 partitions.</source>
        <translation>Vorschau: %1 würde in %2 von %3 Partitionen verschoben.</translation>
    </message>
    <message>
        <source>%1 was moved in %2 of %3 partitions.</source>
        <translation>%1 wurde in %2 von %3 Partitionen verschoben.</translation>
    </message>
    <message>
        <source>Records to read again: %1.</source>
        <translation>Erneut zu lesende Datensätze: %1.</translation>
    </message>
    <message>
        <source>Records to skip: %1.</source>
        <translation>Zu überspringende Datensätze: %1.</translation>
    </message>
    <message>
        <source>Before the earliest offset, where no reset reaches: %1.</source>
        <translation>Vor dem frühesten Offset, wohin kein Reset reicht: %1.</translation>
    </message>
    <message>
        <source>%1: retention took %2 records within %3. The earliest offset is now %4.</source>
        <translation>%1: Die Retention hat %2 Datensätze innerhalb von %3 entfernt. Der früheste Offset ist jetzt %4.</translation>
    </message>
    <message>
        <source>The snapshot %1 covers %2 records.</source>
        <translation>Der Snapshot %1 deckt %2 Datensätze ab.</translation>
    </message>
    <message>
        <source>The snapshot %1 is too old: offsets %2 to %3 of partition %4 are neither in it nor in the log.</source>
        <translation>Der Snapshot %1 ist zu alt: Die Offsets %2 bis %3 von Partition %4 stehen weder in ihm noch im Log.</translation>
    </message>
    <message>
        <source>The snapshot %1 was restored, and %2 records replayed.</source>
        <translation>Der Snapshot %1 wurde wiederhergestellt, und %2 Datensätze wurden erneut eingespielt.</translation>
    </message>
    <message>
        <source>%1: the build took %2, and delete.retention.ms is %3.</source>
        <translation>%1: Der Aufbau dauerte %2, und delete.retention.ms ist %3.</translation>
    </message>
    <message>
        <source>Meanwhile the cleaner removed %1 records.</source>
        <translation>Währenddessen hat der Cleaner %1 Datensätze entfernt.</translation>
    </message>
    <message>
        <source>Tombstones read: %1. Deleted keys still in the view: %2.</source>
        <translation>Gelesene Tombstones: %1. Gelöschte Schlüssel noch in der Sicht: %2.</translation>
    </message>
    <message>
        <source>Elections and ISR changes: the quorum is lost.</source>
        <translation>Wahlen und ISR-Änderungen: Das Quorum ist verloren.</translation>
    </message>
    <message>
        <source>Reads and writes on %1.</source>
        <translation>Lesen und Schreiben: %1.</translation>
    </message>
    <message>
        <source>Writes with acks=all on %1.</source>
        <translation>Schreiben mit acks=all: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The group(s) %1.</source>
        <translation>
            <numerusform>Gruppen: %1.</numerusform>
            <numerusform>Gruppen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Nothing that could be seen</source>
        <translation>Nichts, soweit zu sehen</translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n Leader</numerusform>
            <numerusform>%n Leader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group coordinator(s)</source>
        <translation>
            <numerusform>%n Gruppenkoordinator</numerusform>
            <numerusform>%n Gruppenkoordinatoren</numerusform>
        </translation>
    </message>
    <message>
        <source>the controller</source>
        <translation>der Controller</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No weak point found</source>
        <translation>Keine Schwachstelle gefunden</translation>
    </message>
    <message>
        <source>but not all could be checked</source>
        <translation>aber nicht alles ließ sich prüfen</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>Was wechselt</translation>
    </message>
    <message>
        <source>What stops</source>
        <translation>Was stoppt</translation>
    </message>
    <message>
        <source>Zone %1 (%2)</source>
        <translation>Zone %1 (%2)</translation>
    </message>
    <message>
        <source>Computed from the roles as they are; nothing was broken. What moves stalls for some seconds, and goes on.</source>
        <translation>Aus den aktuellen Rollen berechnet; nichts wurde gestört. Was wechselt, steht einige Sekunden still und läuft dann weiter.</translation>
    </message>
    <message>
        <source>ZooKeeper&apos;s own servers are not seen, and are taken to stay up.</source>
        <translation>Die ZooKeeper-Server selbst sind nicht zu sehen; es wird angenommen, dass sie weiterlaufen.</translation>
    </message>
    <message>
        <source>Load on each partition, as %1 felt it</source>
        <translation>Last je Partition, wie %1 sie spürte</translation>
    </message>
    <message>
        <source>Handling a record was set to take %1. The dashed line is the average.</source>
        <translation>Die Verarbeitung eines Datensatzes war auf %1 eingestellt. Die gestrichelte Linie ist der Durchschnitt.</translation>
    </message>
    <message>
        <source>Records written</source>
        <translation>Datensätze geschrieben</translation>
    </message>
    <message>
        <source>Consumer time</source>
        <translation>Consumer-Zeit</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnitt</translation>
    </message>
    <message>
        <source>%1 beside its source</source>
        <translation>%1 neben seiner Quelle</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Old sequence</source>
        <translation>Alte Abfolge</translation>
    </message>
    <message>
        <source>Old state</source>
        <translation>Alter Zustand</translation>
    </message>
    <message>
        <source>New sequence</source>
        <translation>Neue Abfolge</translation>
    </message>
    <message>
        <source>New state</source>
        <translation>Neuer Zustand</translation>
    </message>
    <message>
        <source>%1 of %2 are shown, those that differ first. The run file has all.</source>
        <translation>%1 von %2 werden gezeigt, abweichende zuerst. Die Laufdatei enthält alle.</translation>
    </message>
    <message>
        <source>alike</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>in several partitions</source>
        <translation>in mehreren Partitionen</translation>
    </message>
    <message>
        <source>different</source>
        <translation>abweichend</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>Beobachtungen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 in step %2</source>
        <translation>%1 in Schritt %2</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>weniger als %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>%1 (producer &quot;%2&quot;)</source>
        <translation>%1 (Producer „%2“)</translation>
    </message>
    <message>
        <source>%1 (consumer &quot;%2&quot;)</source>
        <translation>%1 (Consumer „%2“)</translation>
    </message>
    <message>
        <source>%1 in step %2, with %3</source>
        <translation>%1 in Schritt %2 (%3)</translation>
    </message>
    <message>
        <source>%1 (step %2)</source>
        <translation>%1 (Schritt %2)</translation>
    </message>
    <message>
        <source>%1: expected %2</source>
        <translation>%1: erwartet %2</translation>
    </message>
    <message numerus="yes">
        <source>This is %1.</source>
        <translation>
            <numerusform>Das ist %1.</numerusform>
            <numerusform>Das sind %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The drill&apos;s steps</source>
        <translation>Die Schritte der Übung</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>What it found</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Step %1: old and proposed offsets of %2</source>
        <translation>Schritt %1: alte und vorgeschlagene Offsets von %2</translation>
    </message>
    <message>
        <source>Old and proposed offsets</source>
        <translation>Alte und vorgeschlagene Offsets</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>reads %1 again</source>
        <translation>liest %1 erneut</translation>
    </message>
    <message>
        <source>skips %1</source>
        <translation>überspringt %1</translation>
    </message>
    <message>
        <source>The business ledger</source>
        <translation>Das Sollbuch</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>IDs</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The events are synthetic. Every id and the expected final state were in the run file before the first step.</source>
        <translation>Die Ereignisse sind synthetisch. Jede ID und der erwartete Endzustand standen vor dem ersten Schritt in der Laufdatei.</translation>
    </message>
    <message>
        <source>Assumptions put to the test</source>
        <translation>Annahmen auf dem Prüfstand</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>Disproved</source>
        <translation>Widerlegt</translation>
    </message>
    <message>
        <source>Not disproved</source>
        <translation>Nicht widerlegt</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message numerus="yes">
        <source>leader of partition(s) %1</source>
        <translation>
            <numerusform>Leader von Partition %1</numerusform>
            <numerusform>Leader von Partition %1</numerusform>
        </translation>
    </message>
    <message>
        <source>librdkafka&apos;s defaults</source>
        <translation>Standardwerte von librdkafka</translation>
    </message>
    <message>
        <source>All %1 checks passed.</source>
        <translation>Alle %1 Prüfungen bestanden.</translation>
    </message>
    <message>
        <source>Not met: %1. %2</source>
        <translation>Nicht erfüllt: %1. %2</translation>
    </message>
    <message>
        <source>Not shown: %1. %2</source>
        <translation>Nicht belegt: %1. %2</translation>
    </message>
    <message>
        <source>write gap</source>
        <translation>Schreiblücke</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>duplicated</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>gap with your timeouts</source>
        <translation>Lücke mit Ihren Timeouts</translation>
    </message>
    <message>
        <source>longest time with no successful HTTP request</source>
        <translation>längste Zeit ohne erfolgreiche HTTP-Anfrage</translation>
    </message>
    <message>
        <source>requests failed</source>
        <translation>Anfragen gescheitert</translation>
    </message>
    <message>
        <source>accepted but missing</source>
        <translation>angenommen, aber fehlend</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message numerus="yes">
        <source>%1 cluster, with the id %2. Topic %3: %n partition(s), replication factor %4, min ISR %5.</source>
        <translation>
            <numerusform>%1-Cluster mit der ID %2. Topic %3: %n Partition, Replikationsfaktor %4, Min-ISR %5.</numerusform>
            <numerusform>%1-Cluster mit der ID %2. Topic %3: %n Partitionen, Replikationsfaktor %4, Min-ISR %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Cluster %1 · started %2 · %3</source>
        <translation>Cluster %1 · gestartet %2 · %3</translation>
    </message>
    <message>
        <source>Java&apos;s defaults</source>
        <translation>Voreinstellungen von Java</translation>
    </message>
    <message>
        <source>its library&apos;s defaults</source>
        <translation>Voreinstellungen seiner Bibliothek</translation>
    </message>
    <message>
        <source>worst outage</source>
        <translation>schwerster Ausfall</translation>
    </message>
    <message>
        <source>Roles before and after the run</source>
        <translation>Rollen vor und nach dem Lauf</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Roles at each fault</source>
        <translation>Rollen bei jeder Störung</translation>
    </message>
    <message>
        <source>Just before it</source>
        <translation>Direkt davor</translation>
    </message>
    <message>
        <source>Just before its undo</source>
        <translation>Direkt vor der Rücknahme</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>No fault was injected.</source>
        <translation>Keine Störung wurde ausgelöst.</translation>
    </message>
    <message>
        <source>Healed means that the undo was verified on the host. Recovered means that the node is back in sync.</source>
        <translation>Behoben heißt, dass die Rücknahme auf dem Host geprüft wurde. Erholt heißt, dass der Knoten wieder synchron ist.</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Ausgelöst</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Nachgewiesen</translation>
    </message>
    <message>
        <source>Undo began</source>
        <translation>Rücknahme ab</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Erholt</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>It was allowed to break the controller quorum.</source>
        <translation>Sie durfte das Controller-Quorum brechen.</translation>
    </message>
    <message>
        <source>It was allowed to take partitions offline.</source>
        <translation>Sie durfte Partitionen offline nehmen.</translation>
    </message>
    <message>
        <source>It was allowed to stop writes with acks=all.</source>
        <translation>Sie durfte das Schreiben mit acks=all stoppen.</translation>
    </message>
    <message>
        <source>The election gap is the time from the fault until another node has the role. Roles are polled every 100 ms.</source>
        <translation>Die Wahllücke ist die Zeit von der Störung, bis ein anderer Knoten die Rolle hat. Die Rollen werden alle 100 ms abgefragt.</translation>
    </message>
    <message>
        <source>Gaps seen by the clients</source>
        <translation>Lücken aus Sicht der Clients</translation>
    </message>
    <message>
        <source>Longest gap</source>
        <translation>Längste Lücke</translation>
    </message>
    <message>
        <source>Ledger: what became of each record</source>
        <translation>Abgleich: was aus jedem Datensatz wurde</translation>
    </message>
    <message>
        <source>Transactions: committed, aborted, indeterminate, readable in part</source>
        <translation>Transaktionen: festgeschrieben, abgebrochen, unbestimmt, teilweise lesbar</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>The risk was confirmed by naming the cluster, %1.</source>
        <translation>Das Risiko wurde durch Nennung des Clusters bestätigt: %1.</translation>
    </message>
    <message>
        <source>The run has no such figure.</source>
        <translation>Der Lauf hat keine solche Kennzahl.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Elections</source>
        <translation>Wahlen</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Election gap</source>
        <translation>Wahllücke</translation>
    </message>
    <message>
        <source>preferred leader&apos;s return</source>
        <translation>Rückkehr des bevorzugten Leaders</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>The longest time from one acknowledgement, or read, to the next on any partition. It depends on the client&apos;s timeouts as well as on the cluster.</source>
        <translation>Die längste Zeit von einer Bestätigung oder einem Lesevorgang bis zum nächsten, auf irgendeiner Partition. Sie hängt von den Timeouts des Clients ebenso ab wie vom Cluster.</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Client&apos;s settings</source>
        <translation>Client-Einstellungen</translation>
    </message>
    <message>
        <source>%1 (requests)</source>
        <translation>%1 (Anfragen)</translation>
    </message>
    <message>
        <source>%1 (writes)</source>
        <translation>%1 (Schreiben)</translation>
    </message>
    <message>
        <source>%1 (reads)</source>
        <translation>%1 (Lesen)</translation>
    </message>
    <message>
        <source>Every record carries an id, and was looked for in the log after recovery.</source>
        <translation>Jeder Datensatz trägt eine ID und wurde nach der Erholung im Log gesucht.</translation>
    </message>
    <message>
        <source>The log was not read back in full, so what it holds is not known.</source>
        <translation>Das Log wurde nicht vollständig zurückgelesen, sein Inhalt ist daher nicht bekannt.</translation>
    </message>
    <message>
        <source>%1 %2, timeout %3, %4/s</source>
        <translation>%1 %2, Timeout %3, %4/s</translation>
    </message>
    <message>
        <source>acks=%1, idempotent, %2/s</source>
        <translation>acks=%1, idempotent, %2/s</translation>
    </message>
    <message>
        <source>acks=%1, %2/s</source>
        <translation>acks=%1, %2/s</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Unknown: timed out, or not answered</source>
        <translation>Unbekannt: Timeout oder keine Antwort</translation>
    </message>
    <message>
        <source>Lost: acknowledged, and not in the log</source>
        <translation>Verloren: bestätigt, aber nicht im Log</translation>
    </message>
    <message>
        <source>Duplicated: extra copies in the log</source>
        <translation>Doppelt: zusätzliche Kopien im Log</translation>
    </message>
    <message>
        <source>Reordered</source>
        <translation>Umgeordnet</translation>
    </message>
    <message>
        <source>Missing: sent, and not in the log</source>
        <translation>Fehlend: gesendet, aber nicht im Log</translation>
    </message>
    <message>
        <source>Unknown, but stored</source>
        <translation>Unbekannt, aber gespeichert</translation>
    </message>
    <message>
        <source>Rejected, but stored</source>
        <translation>Abgelehnt, aber gespeichert</translation>
    </message>
    <message>
        <source>Expired by retention</source>
        <translation>Durch Retention abgelaufen</translation>
    </message>
    <message>
        <source>Latency: median, 99th percentile, maximum</source>
        <translation>Latenz: Median, 99. Perzentil, Maximum</translation>
    </message>
    <message>
        <source>Predicted and observed, over every topic</source>
        <translation>Vorhergesagt und beobachtet, über alle Topics</translation>
    </message>
    <message>
        <source>stalled, with no controller</source>
        <translation>Stillstand, ohne Controller</translation>
    </message>
    <message>
        <source>cut off from clients</source>
        <translation>von Clients abgeschnitten</translation>
    </message>
    <message>
        <source>a failover</source>
        <translation>ein Failover</translation>
    </message>
    <message>
        <source>stalled, then went on by itself</source>
        <translation>stand still, lief von selbst weiter</translation>
    </message>
    <message>
        <source>no lasting harm</source>
        <translation>kein anhaltender Schaden</translation>
    </message>
    <message>
        <source>%1 had no coordinator for %2</source>
        <translation>%1 hatte %2 lang keinen Koordinator</translation>
    </message>
    <message>
        <source>%1 could not commit for %2</source>
        <translation>%1 konnte %2 lang nicht committen</translation>
    </message>
    <message>
        <source>%1 was offline for %2</source>
        <translation>%1 war %2 lang offline</translation>
    </message>
    <message>
        <source>%1 was below min ISR for %2</source>
        <translation>%1 war %2 lang unter Min-ISR</translation>
    </message>
    <message>
        <source>%1 took no writes for %2</source>
        <translation>%1 nahm %2 lang keine Schreibvorgänge an</translation>
    </message>
    <message>
        <source>offline: %1</source>
        <translation>offline: %1</translation>
    </message>
    <message>
        <source>below min ISR: %1</source>
        <translation>unter Min-ISR: %1</translation>
    </message>
    <message>
        <source>Harm was done: %1.</source>
        <translation>Es entstand Schaden: %1.</translation>
    </message>
    <message>
        <source>the drill&apos;s group</source>
        <translation>Übungsgruppe</translation>
    </message>
    <message>
        <source>no coordinator</source>
        <translation>kein Koordinator</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>cannot commit</source>
        <translation>kann nicht committen</translation>
    </message>
    <message>
        <source>below min ISR</source>
        <translation>unter Min-ISR</translation>
    </message>
    <message>
        <source>leader not answering</source>
        <translation>Leader antwortet nicht</translation>
    </message>
    <message>
        <source>waiting for a follower</source>
        <translation>wartet auf einen Follower</translation>
    </message>
    <message>
        <source>has a coordinator</source>
        <translation>hat einen Koordinator</translation>
    </message>
    <message>
        <source>takes writes</source>
        <translation>beschreibbar</translation>
    </message>
    <message>
        <source>%1 for %2 of that</source>
        <translation>%1, davon %2 lang</translation>
    </message>
    <message>
        <source>stalled until the fault was undone</source>
        <translation>stand still, bis die Störung zurückgenommen wurde</translation>
    </message>
    <message>
        <source>Longest outage</source>
        <translation>Längster Ausfall</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>Outages of every topic and group</source>
        <translation>Ausfälle aller Topics und Gruppen</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längster</translation>
    </message>
    <message>
        <source>Of that, not yet in the metadata</source>
        <translation>Davon noch nicht in den Metadaten</translation>
    </message>
    <message>
        <source>Harm that was predicted, and that the drill allowed: %1.</source>
        <translation>Vorhergesagter und von der Übung erlaubter Schaden: %1.</translation>
    </message>
    <message>
        <source>None of your topics and groups was seen to have an outage.</source>
        <translation>Bei keinem Ihrer Topics und keiner Ihrer Gruppen wurde ein Ausfall beobachtet.</translation>
    </message>
    <message numerus="yes">
        <source>The run ended with %n partition(s) away from the preferred leader. Broker %1 then led %2 of the cluster&apos;s own %3 partitions, against %4 before the run.</source>
        <translation>
            <numerusform>Am Ende des Laufs war %n Partition nicht bei ihrem bevorzugten Leader. Broker %1 führte da %2 der %3 eigenen Partitionen des Clusters, vor dem Lauf %4.</numerusform>
            <numerusform>Am Ende des Laufs waren %n Partitionen nicht bei ihrem bevorzugten Leader. Broker %1 führte da %2 der %3 eigenen Partitionen des Clusters, vor dem Lauf %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline and below min ISR are totals. They count from the moment that a broker failed, although Kafka&apos;s metadata shows them only once it has been fenced.</source>
        <translation>„Offline“ und „Unter Min-ISR“ sind Summen. Sie zählen ab dem Moment, in dem ein Broker ausfiel, obwohl Kafkas Metadaten diese Zustände erst zeigen, wenn er ausgegrenzt ist.</translation>
    </message>
    <message>
        <source>These are the longest %1 of %2; the JSON has all.</source>
        <translation>Dies sind die längsten %1 von %2; das JSON enthält alle.</translation>
    </message>
    <message>
        <source>before the run</source>
        <translation>vor dem Lauf</translation>
    </message>
    <message>
        <source>Harm that was not predicted: %1.</source>
        <translation>Nicht vorhergesagter Schaden: %1.</translation>
    </message>
    <message>
        <source>This run recorded the roles of its own topic only.</source>
        <translation>Dieser Lauf hat nur die Rollen seines eigenen Topics aufgezeichnet.</translation>
    </message>
    <message>
        <source>An outage is a time in which writes with acks=all, or commits, could not succeed. A client&apos;s own delays are not seen here: its retry back-off, its timeout for a silent broker, and logging in to a restarted one. Nor are a follower&apos;s back-off after an election, and a broker that is slow just after its restart.</source>
        <translation>Ein Ausfall ist eine Zeit, in der Schreibvorgänge mit acks=all oder Commits nicht gelingen konnten. Die eigenen Verzögerungen eines Clients sind hier nicht zu sehen: sein Back-off bei Wiederholungen, sein Timeout für einen stummen Broker und die Anmeldung an einem neu gestarteten. Ebenso wenig das Back-off eines Followers nach einer Wahl und ein Broker, der kurz nach seinem Neustart langsam ist.</translation>
    </message>
    <message>
        <source>This cluster is large, and was read every %1: an outage may be off by that much.</source>
        <translation>Dieser Cluster ist groß und wurde alle %1 abgefragt: Die Dauer eines Ausfalls kann um so viel abweichen.</translation>
    </message>
    <message>
        <source>A fault of this kind can stall writes and change no role. Only probes and watches see that.</source>
        <translation>Eine Störung dieser Art kann das Schreiben aufhalten, ohne eine Rolle zu ändern. Das zeigt sich nur an Sonden und an beobachteten Topics und Gruppen.</translation>
    </message>
    <message>
        <source>For %1 the cluster could not be observed.</source>
        <translation>Der Cluster ließ sich %1 lang nicht beobachten.</translation>
    </message>
    <message>
        <source>%1: raise the replication factor from 1 to 3. &quot;brokerdrill repair %2&quot; writes the plan.</source>
        <translation>%1: Erhöhen Sie den Replikationsfaktor von 1 auf 3. „brokerdrill repair %2“ schreibt den Plan.</translation>
    </message>
    <message>
        <source>%1: use 3 replicas with min.insync.replicas=2. Min ISR is now as high as the number of replicas, so the loss of any one stops writes.</source>
        <translation>%1: Verwenden Sie 3 Replikate mit min.insync.replicas=2. Min-ISR ist jetzt so hoch wie die Zahl der Replikate, daher stoppt schon der Verlust eines einzigen das Schreiben.</translation>
    </message>
    <message>
        <source>%1: Kafka does not fail over from this fault. Set up an alert on stalled writes, and have a way to stop the broker.</source>
        <translation>%1: Bei dieser Störung führt Kafka kein Failover durch. Richten Sie einen Alarm für Stillstand beim Schreiben ein und halten Sie einen Weg bereit, den Broker zu stoppen.</translation>
    </message>
    <message>
        <source>%1: too many replicas were away at once. Take one broker down at a time, and spread the replicas over three zones.</source>
        <translation>%1: Zu viele Replikate fehlten gleichzeitig. Nehmen Sie immer nur einen Broker außer Betrieb und verteilen Sie die Replikate auf drei Zonen.</translation>
    </message>
    <message>
        <source>No client timeout would have helped: such an outage lasts until the broker is back and has caught up.</source>
        <translation>Kein Client-Timeout hätte geholfen: Ein solcher Ausfall dauert, bis der Broker zurück ist und aufgeholt hat.</translation>
    </message>
    <message>
        <source>That covers the stalls of %1.</source>
        <translation>Das deckt die Stillstände von %1 ab.</translation>
    </message>
    <message>
        <source>It does not cover %1.</source>
        <translation>Nicht abgedeckt: %1.</translation>
    </message>
    <message>
        <source>Note the arguments, environment, user, limits and folder of the broker (PID %1).</source>
        <translation>Argumente, Umgebung, Benutzer, Limits und Ordner des Brokers notieren (PID %1).</translation>
    </message>
    <message>
        <source>Wait until process %1 has exited, then up to %2 s more.</source>
        <translation>Warten, bis Prozess %1 beendet ist, dann bis zu %2 s länger.</translation>
    </message>
    <message>
        <source>Wait until process %1 has exited.</source>
        <translation>Warten, bis Prozess %1 beendet ist.</translation>
    </message>
    <message>
        <source>The broker&apos;s supervisor starts it again.</source>
        <translation>Der Supervisor des Brokers startet ihn neu.</translation>
    </message>
    <message>
        <source>Start the broker as before: same arguments, environment, user, limits and folder.</source>
        <translation>Den Broker wie zuvor starten: gleiche Argumente, Umgebung, Benutzer, Limits und Ordner.</translation>
    </message>
    <message>
        <source>Unless the broker is running again:</source>
        <translation>Falls der Broker nicht schon wieder läuft:</translation>
    </message>
    <message>
        <source>Wait until the container has exited.</source>
        <translation>Warten, bis der Container beendet ist.</translation>
    </message>
    <message>
        <source>Wait until the container has exited, then up to %1 s more.</source>
        <translation>Warten, bis der Container beendet ist, dann bis zu %1 s länger.</translation>
    </message>
    <message>
        <source>Put the jars of Kafka %1 in place of the old ones.</source>
        <translation>Die Jars von Kafka %1 an die Stelle der alten setzen.</translation>
    </message>
    <message>
        <source>If AWS did not answer the start, repeat it to learn the experiment&apos;s id.</source>
        <translation>Hat AWS auf den Start nicht geantwortet, diesen wiederholen, um die ID des Experiments zu erfahren.</translation>
    </message>
    <message>
        <source>If some of these rules are gone already, remove the rest one by one.</source>
        <translation>Fehlen einige dieser Regeln schon, die übrigen einzeln entfernen.</translation>
    </message>
    <message>
        <source>Write a script that starts the broker as it runs now.</source>
        <translation>Ein Skript schreiben, das den Broker so startet, wie er jetzt läuft.</translation>
    </message>
    <message>
        <source>Step %1, on the run&apos;s own topics</source>
        <translation>Schritt %1, auf den eigenen Topics des Laufs</translation>
    </message>
    <message>
        <source>Write the settings with which Kafka&apos;s tools log in</source>
        <translation>Die Einstellungen schreiben, mit denen sich Kafkas Werkzeuge anmelden</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1 (auf %2)</translation>
    </message>
    <message>
        <source>%1 (with its process id in APP_PID)</source>
        <translation>%1 (mit der Prozess-ID in APP_PID)</translation>
    </message>
    <message>
        <source>Start it as you did before.</source>
        <translation>Starten Sie sie wie zuvor.</translation>
    </message>
    <message>
        <source>Once the broker runs, remove its start script</source>
        <translation>Sobald der Broker läuft, sein Startskript entfernen</translation>
    </message>
    <message>
        <source>Wait until the quorum answers (it took %1)</source>
        <translation>Warten, bis das Quorum antwortet (dauerte %1)</translation>
    </message>
    <message>
        <source>Wait until every replica is in sync (it took %1)</source>
        <translation>Warten, bis jedes Replikat synchron ist (dauerte %1)</translation>
    </message>
    <message>
        <source>Restore the preferred leaders of all partitions</source>
        <translation>Die bevorzugten Leader aller Partitionen wiederherstellen</translation>
    </message>
    <message>
        <source>Restore the preferred leaders of all partitions (not done in this run)</source>
        <translation>Die bevorzugten Leader aller Partitionen wiederherstellen (in diesem Lauf nicht geschehen)</translation>
    </message>
    <message>
        <source>On the lab, &quot;brokerdrill lab exec -- bash&quot; gives a shell with the tools; add --node ID for one on that node.</source>
        <translation>Im Labor öffnet „brokerdrill lab exec -- bash“ eine Shell mit den Werkzeugen; mit --node ID läuft sie auf dem jeweiligen Knoten.</translation>
    </message>
    <message>
        <source>Wait %1</source>
        <translation>%1 warten</translation>
    </message>
    <message>
        <source>How to repeat this drill without brokerdrill. Paste each step into bash: on the host that it names, or else where Kafka&apos;s tools are on the PATH. Nothing undoes a fault for you.</source>
        <translation>So wiederholen Sie diese Übung ohne brokerdrill. Fügen Sie jeden Schritt in bash ein: auf dem Host, den er nennt, sonst dort, wo Kafkas Werkzeuge im PATH liegen. Keine Störung wird automatisch zurückgenommen.</translation>
    </message>
    <message>
        <source>First set %1 in that shell.</source>
        <translation>Setzen Sie in dieser Shell zuerst %1.</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>Die ersten %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>Runbook</source>
        <translation>Runbook</translation>
    </message>
    <message>
        <source>The undo was not confirmed. To do it by hand:</source>
        <translation>Die Rücknahme ist nicht bestätigt. Von Hand:</translation>
    </message>
    <message>
        <source>%1 (on %2, as root)</source>
        <translation>%1 (auf %2, als root)</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>out of our reach</source>
        <translation>für uns unerreichbar</translation>
    </message>
    <message>
        <source>fenced</source>
        <translation>ausgegrenzt</translation>
    </message>
    <message>
        <source>down</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>out of the quorum</source>
        <translation>nicht im Quorum</translation>
    </message>
    <message>
        <source>in the quorum</source>
        <translation>im Quorum</translation>
    </message>
    <message>
        <source>up</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>not answering</source>
        <translation>antwortet nicht</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Quorum</source>
        <translation>Quorum</translation>
    </message>
    <message>
        <source>No active controller is known.</source>
        <translation>Kein aktiver Controller ist bekannt.</translation>
    </message>
    <message>
        <source>voter</source>
        <translation>stimmberechtigt</translation>
    </message>
    <message>
        <source>active controller, epoch %1</source>
        <translation>aktiver Controller, Epoche %1</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>In sync</source>
        <translation>Synchron</translation>
    </message>
    <message>
        <source>%1; observers %2</source>
        <translation>%1; Observer %2</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Recording starts, with the topic %1</source>
        <translation>Die Aufzeichnung beginnt, mit dem Topic %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>A read gap of %1 ends for consumer &quot;%3&quot;, on %2</source>
        <translation>Eine Leselücke von %1 endet für Consumer „%3“, auf %2</translation>
    </message>
    <message>
        <source>The operator departs from the drill</source>
        <translation>Der Bediener weicht von der Übung ab</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Vorhersage: %1</translation>
    </message>
    <message>
        <source>Step %1 is skipped</source>
        <translation>Schritt %1 wird übersprungen</translation>
    </message>
    <message>
        <source>The topic now has %1=%2</source>
        <translation>Das Topic hat jetzt %1=%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is stuck: Kafka has recovered, and the application has not</source>
        <translation>&quot;%1&quot; hängt: Kafka hat sich erholt, die Anwendung nicht</translation>
    </message>
    <message numerus="yes">
        <source>The replicas of %n partition(s) of %1 are rearranged</source>
        <translation>
            <numerusform>Die Replikate von %n Partition in %1 werden umverteilt</numerusform>
            <numerusform>Die Replikate von %n Partitionen in %1 werden umverteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>The ledger of %1 is written: %2 events</source>
        <translation>Das Sollbuch von %1 ist geschrieben: %2 Ereignisse</translation>
    </message>
    <message>
        <source>The log was read: %1 records, and %2 acknowledged ones not found</source>
        <translation>Das Log wurde gelesen: %1 Datensätze; %2 bestätigte nicht gefunden</translation>
    </message>
    <message>
        <source>Every preferred leader that the run displaced is back already.</source>
        <translation>Jeder bevorzugte Leader, den der Lauf verdrängt hat, ist schon wieder zurück.</translation>
    </message>
    <message numerus="yes">
        <source>Preferred leaders were restored on %n partition(s)</source>
        <translation>
            <numerusform>Der bevorzugte Leader wurde auf %n Partition wieder eingesetzt</numerusform>
            <numerusform>Die bevorzugten Leader wurden auf %n Partitionen wieder eingesetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>The console stood still for %1, and saw nothing</source>
        <translation>Die Konsole stand %1 lang still und hat nichts gesehen</translation>
    </message>
    <message>
        <source>The log could not be reconciled.</source>
        <translation>Das Log ließ sich nicht abgleichen.</translation>
    </message>
    <message>
        <source>The log was read back: %1 lost, %2 duplicated</source>
        <translation>Das Log wurde zurückgelesen: %1 verloren, %2 doppelt</translation>
    </message>
    <message>
        <source>The run was cancelled</source>
        <translation>Der Lauf wurde abgebrochen</translation>
    </message>
    <message>
        <source>Fault: %1</source>
        <translation>Störung: %1</translation>
    </message>
    <message>
        <source>%1 is verified as %2</source>
        <translation>%1 ist nachweislich %2</translation>
    </message>
    <message>
        <source>The fault on %1 failed. %2</source>
        <translation>Die Störung auf %1 ist gescheitert. %2</translation>
    </message>
    <message>
        <source>The fault on %1 is extended by %2</source>
        <translation>Die Störung auf %1 wird um %2 verlängert</translation>
    </message>
    <message>
        <source>Undoing the fault on %1. %2</source>
        <translation>Die Störung auf %1 wird zurückgenommen. %2</translation>
    </message>
    <message>
        <source>%1 is marked as fixed</source>
        <translation>%1 ist als behoben markiert</translation>
    </message>
    <message>
        <source>%1 is healed: the undo was verified</source>
        <translation>%1 ist entstört: Die Rücknahme wurde geprüft</translation>
    </message>
    <message>
        <source>The undo on %1 is failing. %2</source>
        <translation>Die Rücknahme auf %1 scheitert. %2</translation>
    </message>
    <message>
        <source>%1 after the fault on %2</source>
        <translation>%1 nach der Störung auf %2</translation>
    </message>
    <message>
        <source>Outage of %1: %2</source>
        <translation>Ausfall von %1: %2</translation>
    </message>
    <message>
        <source>The outage of %1 ends, after %2</source>
        <translation>Der Ausfall von %1 endet nach %2</translation>
    </message>
    <message>
        <source>Consumer &quot;%1&quot; commits offsets again after %2</source>
        <translation>Consumer „%1“ committet nach %2 wieder Offsets</translation>
    </message>
    <message>
        <source>Contact with %1 is lost. %2</source>
        <translation>Der Kontakt zu %1 ist abgerissen. %2</translation>
    </message>
    <message>
        <source>Round: %1</source>
        <translation>Runde: %1</translation>
    </message>
    <message>
        <source>%1 now has %2=%3</source>
        <translation>%1 hat jetzt %2=%3</translation>
    </message>
    <message>
        <source>The application %1 is started</source>
        <translation>Die Anwendung %1 ist gestartet</translation>
    </message>
    <message>
        <source>The application %1 is ended, to be started again</source>
        <translation>Die Anwendung %1 wird beendet, um neu gestartet zu werden</translation>
    </message>
    <message numerus="yes">
        <source>The group of &quot;%1&quot; has rebalanced: %n partition(s) paused, for up to %2</source>
        <translation>
            <numerusform>Die Gruppe von &quot;%1&quot; hat neu verteilt: %n Partition pausierte bis zu %2</numerusform>
            <numerusform>Die Gruppe von &quot;%1&quot; hat neu verteilt: %n Partitionen pausierten bis zu %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Contact with %1 is back</source>
        <translation>Der Kontakt zu %1 besteht wieder</translation>
    </message>
    <message>
        <source>%1 did not recover in time</source>
        <translation>%1 hat sich nicht rechtzeitig erholt</translation>
    </message>
    <message>
        <source>%1 has recovered</source>
        <translation>%1 hat sich erholt</translation>
    </message>
    <message>
        <source>%1 is the new %2, %3 after the fault</source>
        <translation>%1 ist neuer %2, %3 nach der Störung</translation>
    </message>
    <message>
        <source>%1, the preferred leader, has partition %2 back</source>
        <translation>%1, der bevorzugte Leader, hat Partition %2 zurück</translation>
    </message>
    <message>
        <source>%1 is the new %2</source>
        <translation>%1 ist neuer %2</translation>
    </message>
    <message numerus="yes">
        <source>Broker %1 joins the ISR of partition(s) %2</source>
        <translation>
            <numerusform>Broker %1 tritt der ISR von Partition %2 bei</numerusform>
            <numerusform>Broker %1 tritt der ISR von Partition %2 bei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Broker %1 leaves the ISR of partition(s) %2</source>
        <translation>
            <numerusform>Broker %1 verlässt die ISR von Partition %2</numerusform>
            <numerusform>Broker %1 verlässt die ISR von Partition %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>partition(s) %1</source>
        <translation>
            <numerusform>Partition %1</numerusform>
            <numerusform>Partition %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Broker %1 still believes that it leads partition 0, but the cluster has chosen broker %2.</source>
        <translation>Broker %1 hält sich noch für den Leader von Partition 0, aber der Cluster hat Broker %2 gewählt.</translation>
    </message>
    <message>
        <source>The group %1 has no coordinator: it can neither commit nor rejoin.</source>
        <translation>Die Gruppe %1 hat keinen Koordinator: Sie kann weder committen noch neu beitreten.</translation>
    </message>
    <message>
        <source>Writes go on, but %1 is not committing its offsets.</source>
        <translation>Das Schreiben geht weiter, aber %1 committet keine Offsets.</translation>
    </message>
    <message>
        <source>No active controller is known. Writes go on, but without one no failed leader is replaced.</source>
        <translation>Kein aktiver Controller ist bekannt. Das Schreiben geht weiter, aber ohne ihn wird kein ausgefallener Leader ersetzt.</translation>
    </message>
    <message>
        <source>The cluster has no topics yet. A run makes one of its own.</source>
        <translation>Der Cluster hat noch keine Topics. Ein Lauf legt sein eigenes an.</translation>
    </message>
    <message numerus="yes">
        <source>No leader for partition(s) %1: nothing can be written or read there.</source>
        <translation>
            <numerusform>Kein Leader für Partition %1: Dort lässt sich nichts schreiben oder lesen.</numerusform>
            <numerusform>Kein Leader für Partition %1: Dort lässt sich nichts schreiben oder lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too few replicas are in sync for partition(s) %1. With min ISR %2, writes with acks=all are refused.</source>
        <translation>
            <numerusform>Zu wenige synchrone Replikate für Partition %1. Bei Min-ISR %2 wird Schreiben mit acks=all abgelehnt.</numerusform>
            <numerusform>Zu wenige synchrone Replikate für Partition %1. Bei Min-ISR %2 wird Schreiben mit acks=all abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 have stalled for %2, although its ISR looks whole. There has been no election.</source>
        <translation>%1 stehen seit %2 still, obwohl die ISR vollständig aussieht. Es gab keine Wahl.</translation>
    </message>
    <message>
        <source>%1 have stalled for %2.</source>
        <translation>%1 stehen seit %2 still.</translation>
    </message>
    <message>
        <source>Writes of %1 to partition %2</source>
        <translation>Schreibvorgänge von %1 auf Partition %2</translation>
    </message>
    <message>
        <source>Writes to partition %1</source>
        <translation>Schreibvorgänge auf Partition %1</translation>
    </message>
    <message>
        <source>Every partition of this topic has a leader, and all its replicas are in sync.</source>
        <translation>Jede Partition dieses Topics hat einen Leader, und alle ihre Replikate sind synchron.</translation>
    </message>
    <message>
        <source>The weakest partition of this topic has %1 of %2 replicas in sync.</source>
        <translation>Bei der schwächsten Partition dieses Topics synchron: %1 von %2 Replikaten.</translation>
    </message>
    <message>
        <source>Offline: %1.</source>
        <translation>Offline: %1.</translation>
    </message>
    <message>
        <source>Below min ISR, and taking no writes with acks=all: %1.</source>
        <translation>Unter Min-ISR, keine Schreibvorgänge mit acks=all möglich: %1.</translation>
    </message>
    <message>
        <source>Stalled by a broker that does not answer: %1.</source>
        <translation>Stillstand, weil ein Broker nicht antwortet: %1.</translation>
    </message>
    <message>
        <source>Groups without a coordinator: %1.</source>
        <translation>Gruppen ohne Koordinator: %1.</translation>
    </message>
    <message>
        <source>The brokers that answer are not yet up to date. These are the last roles that were seen.</source>
        <translation>Die Broker, die antworten, sind noch nicht auf dem neuesten Stand. Dies sind die zuletzt gesehenen Rollen.</translation>
    </message>
    <message>
        <source>Every broker is down: nothing can be written or read.</source>
        <translation>Alle Broker sind ausgefallen: Nichts kann geschrieben oder gelesen werden.</translation>
    </message>
    <message>
        <source>No broker answers. These are the last roles that were seen.</source>
        <translation>Kein Broker antwortet. Dies sind die zuletzt gesehenen Rollen.</translation>
    </message>
    <message>
        <source>Across the cluster, %1 of %2 partitions have a replica out of sync.</source>
        <translation>Im ganzen Cluster ist bei %1 von %2 Partitionen ein Replikat nicht synchron.</translation>
    </message>
    <message>
        <source>Every partition that this login sees has a leader, and all its replicas are in sync.</source>
        <translation>Jede Partition, die diese Anmeldung sieht, hat einen Leader, und alle ihre Replikate sind synchron.</translation>
    </message>
    <message>
        <source>Every partition of every topic has a leader, and all its replicas are in sync.</source>
        <translation>Jede Partition jedes Topics hat einen Leader, und alle ihre Replikate sind synchron.</translation>
    </message>
    <message>
        <source>Writes go on; one more failure would stop them.</source>
        <translation>Das Schreiben geht weiter; ein weiterer Ausfall würde es stoppen.</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1; und %2 weitere</translation>
    </message>
    <message>
        <source>the drill&apos;s topic</source>
        <translation>Übungs-Topic</translation>
    </message>
    <message numerus="yes">
        <source>partition(s) %1 of %2</source>
        <translation>
            <numerusform>Partition %1 von %2</numerusform>
            <numerusform>Partition %1 von %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 partitions of %2</source>
        <translation>%1 Partitionen von %2</translation>
    </message>
    <message>
        <source>model-translated</source>
        <translation>von einem Modell übersetzt</translation>
    </message>
    <message>
        <source>controller %1</source>
        <translation>Controller %1</translation>
    </message>
    <message>
        <source>brokers %1 and %2</source>
        <translation>Broker %1 und %2</translation>
    </message>
    <message>
        <source>nodes %1 and %2</source>
        <translation>Knoten %1 und %2</translation>
    </message>
    <message>
        <source>leader of %1 of %2 partitions</source>
        <translation>Leader von %1 der %2 Partitionen</translation>
    </message>
    <message>
        <source>No election was seen</source>
        <translation>Keine Wahl wurde beobachtet</translation>
    </message>
    <message>
        <source>There was no election in the drill&apos;s topic</source>
        <translation>Im Topic der Übung gab es keine Wahl</translation>
    </message>
    <message>
        <source>There was no election</source>
        <translation>Es gab keine Wahl</translation>
    </message>
    <message>
        <source>For %1, %2 could not send %3 records a second. Its latency and its errors in that time say nothing about the cluster. Lower the rate.</source>
        <translation>%2 konnte %1 lang keine %3 Datensätze pro Sekunde senden. Latenz und Fehler in dieser Zeit sagen nichts über den Cluster. Senken Sie die Rate.</translation>
    </message>
    <message>
        <source>A stop rule fired for %1: %2 reached %3, and the limit is %4. Every fault was told to heal.</source>
        <translation>Eine Stoppregel für %1 hat ausgelöst: %2 erreichte %3, die Grenze ist %4. Für jede Störung wurde die Behebung angewiesen.</translation>
    </message>
    <message>
        <source>This run ordered the undo.</source>
        <translation>Dieser Lauf hat die Rücknahme angewiesen.</translation>
    </message>
    <message>
        <source>The fault had reached its planned length.</source>
        <translation>Die Störung hatte ihre geplante Dauer erreicht.</translation>
    </message>
    <message>
        <source>The host stopped hearing from the console.</source>
        <translation>Der Host hörte nichts mehr von der Konsole.</translation>
    </message>
    <message>
        <source>It had ended early: something else restarted the broker or removed the fault.</source>
        <translation>Sie hatte vorzeitig geendet: Etwas anderes hat den Broker neu gestartet oder die Störung entfernt.</translation>
    </message>
    <message>
        <source>It had failed.</source>
        <translation>Sie war fehlgeschlagen.</translation>
    </message>
    <message>
        <source>It was healed from outside this run.</source>
        <translation>Sie wurde von außerhalb dieses Laufs behoben.</translation>
    </message>
    <message>
        <source>Its supervisor had started the broker again.</source>
        <translation>Sein Supervisor hatte den Broker wieder gestartet.</translation>
    </message>
    <message>
        <source>lost: nothing can be elected</source>
        <translation>verloren: keine Wahl möglich</translation>
    </message>
    <message>
        <source>holds, under a new controller</source>
        <translation>hält, unter neuem Controller</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>Leaders that move</source>
        <translation>Leader, die wechseln</translation>
    </message>
    <message>
        <source>Leader crash</source>
        <translation>Absturz des Leaders</translation>
    </message>
    <message>
        <source>Kill the leader of the application&apos;s first partition.</source>
        <translation>Den Leader der ersten Partition der Anwendung hart beenden.</translation>
    </message>
    <message>
        <source>Silent leader</source>
        <translation>Stummer Leader</translation>
    </message>
    <message>
        <source>Isolate that leader, which closes no connection.</source>
        <translation>Diesen Leader isolieren, was keine Verbindung schließt.</translation>
    </message>
    <message>
        <source>Coordinator crash</source>
        <translation>Absturz des Koordinators</translation>
    </message>
    <message>
        <source>Kill the coordinator of the application&apos;s group.</source>
        <translation>Den Koordinator der Gruppe der Anwendung hart beenden.</translation>
    </message>
    <message>
        <source>Lost acknowledgements</source>
        <translation>Verlorene Bestätigungen</translation>
    </message>
    <message>
        <source>Have a leader store the application&apos;s writes, and lose its answers.</source>
        <translation>Ein Leader speichert, was die Anwendung schreibt, und seine Antworten gehen verloren.</translation>
    </message>
    <message>
        <source>Below min ISR</source>
        <translation>Unter Min-ISR</translation>
    </message>
    <message>
        <source>Have Kafka refuse the application&apos;s writes for 15 s.</source>
        <translation>Kafka lehnt 15 s lang ab, was die Anwendung schreibt.</translation>
    </message>
    <message>
        <source>Application killed</source>
        <translation>Anwendung hart beendet</translation>
    </message>
    <message>
        <source>Kill the application, and start it again.</source>
        <translation>Die Anwendung hart beenden und wieder starten.</translation>
    </message>
    <message>
        <source>Application paused</source>
        <translation>Anwendung angehalten</translation>
    </message>
    <message>
        <source>Freeze the application until its group has dropped it.</source>
        <translation>Die Anwendung einfrieren, bis ihre Gruppe sie ausgeschlossen hat.</translation>
    </message>
    <message>
        <source>Stalled, with no controller</source>
        <translation>Stillstand, ohne Controller</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Cut off from clients</source>
        <translation>Von Clients abgeschnitten</translation>
    </message>
    <message>
        <source>Lose their coordinator</source>
        <translation>Verlieren den Koordinator</translation>
    </message>
    <message>
        <source>Controller quorum</source>
        <translation>Controller-Quorum</translation>
    </message>
    <message>
        <source>No broker is answering, so this rests on the last roles that were seen.</source>
        <translation>Kein Broker antwortet, daher beruht dies auf den zuletzt gesehenen Rollen.</translation>
    </message>
    <message>
        <source>It could not be seen which controllers are alive.</source>
        <translation>Es war nicht zu sehen, welche Controller laufen.</translation>
    </message>
    <message>
        <source>ACLs may hide topics from this user, and those are not counted.</source>
        <translation>ACLs können Topics vor diesem Benutzer verbergen; diese sind nicht mitgezählt.</translation>
    </message>
    <message>
        <source>Not every host could be asked for other consoles&apos; faults.</source>
        <translation>Nicht jeder Host ließ sich nach Störungen anderer Konsolen fragen.</translation>
    </message>
    <message>
        <source>A broker that does not answer this console counts as down.</source>
        <translation>Ein Broker, der dieser Konsole nicht antwortet, gilt als ausgefallen.</translation>
    </message>
    <message>
        <source>The brokers&apos; session timeout could not be read. A short one lets the next controller fence them all.</source>
        <translation>Das Session-Timeout der Broker war nicht lesbar. Ist es kurz, kann der nächste Controller sie alle ausgrenzen.</translation>
    </message>
    <message>
        <source>Min ISR could not be read for every topic.</source>
        <translation>Min-ISR ließ sich nicht für jedes Topic lesen.</translation>
    </message>
    <message>
        <source>What this fault does is not known; it is taken to bring the node down.</source>
        <translation>Was diese Störung bewirkt, ist unbekannt; es wird angenommen, dass der Knoten ausfällt.</translation>
    </message>
    <message>
        <source>broker.session.timeout.ms is so short that every broker may be fenced before it has found the new controller.</source>
        <translation>broker.session.timeout.ms ist so kurz, dass jeder Broker ausgegrenzt werden kann, bevor er den neuen Controller gefunden hat.</translation>
    </message>
    <message>
        <source>When the quorum returns, brokers may be fenced, and any partition offline, for a moment.</source>
        <translation>Wenn das Quorum zurückkehrt, können für einen Moment Broker ausgegrenzt und beliebige Partitionen offline sein.</translation>
    </message>
    <message>
        <source>This is the worst case: whether replicas fall behind depends on the load and the fault&apos;s length.</source>
        <translation>Dies ist der schlimmste Fall: Ob Replikate zurückfallen, hängt von der Last und der Dauer der Störung ab.</translation>
    </message>
    <message>
        <source>Check the value of %1.</source>
        <translation>Prüfen Sie den Wert von %1.</translation>
    </message>
    <message>
        <source>No answer was given to &quot;%1&quot;</source>
        <translation>Keine Antwort auf „%1“</translation>
    </message>
    <message>
        <source>Where nobody can be asked, name an environment variable with &quot;%1&quot; in the profile.</source>
        <translation>Wo niemand gefragt werden kann, nennen Sie im Profil mit „%1“ eine Umgebungsvariable.</translation>
    </message>
    <message>
        <source>ssh cannot use the login for &quot;%1&quot;: %2</source>
        <translation>ssh kann den Login für „%1“ nicht verwenden: %2</translation>
    </message>
    <message>
        <source>Correct the profile, or the SSH configuration.</source>
        <translation>Korrigieren Sie das Profil oder die SSH-Konfiguration.</translation>
    </message>
    <message>
        <source>The jump hosts for &quot;%1&quot; go round in a circle, or are more than %2.</source>
        <translation>Die Jump-Hosts für „%1“ bilden einen Kreis oder sind mehr als %2.</translation>
    </message>
    <message>
        <source>Set &quot;ProxyJump none&quot; for the first of them.</source>
        <translation>Setzen Sie für den ersten davon „ProxyJump none“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a jump host.</source>
        <translation>„%1“ ist kein Jump-Host.</translation>
    </message>
    <message>
        <source>Write it as user@host:port.</source>
        <translation>Schreiben Sie ihn als user@host:port.</translation>
    </message>
    <message>
        <source>Cannot reach %1 over SSH: %2.</source>
        <translation>%1 ist über SSH nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>Check the node&apos;s SSH host and port in the profile, and that sshd is running.</source>
        <translation>Prüfen Sie SSH-Host und Port des Knotens im Profil und ob sshd läuft.</translation>
    </message>
    <message>
        <source>the jump host %1 did not connect us</source>
        <translation>der Jump-Host %1 hat uns nicht verbunden</translation>
    </message>
    <message>
        <source>The host key of %1 is revoked (%2).</source>
        <translation>Der Hostschlüssel von %1 ist widerrufen (%2).</translation>
    </message>
    <message>
        <source>Give that host a new key.</source>
        <translation>Geben Sie diesem Host einen neuen Schlüssel.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed: it is now %2. Someone may be listening in.</source>
        <translation>Der Hostschlüssel von %1 hat sich geändert: Er lautet jetzt %2. Möglicherweise hört jemand mit.</translation>
    </message>
    <message>
        <source>If the change is known to be right, remove the old key from %1 with ssh-keygen -R.</source>
        <translation>Wenn Sie wissen, dass die Änderung stimmt, entfernen Sie den alten Schlüssel mit ssh-keygen -R aus %1.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known (%2).</source>
        <translation>Der Hostschlüssel von %1 ist unbekannt (%2).</translation>
    </message>
    <message>
        <source>Trust it, and add it to %1?</source>
        <translation>Ihm vertrauen und ihn in %1 eintragen?</translation>
    </message>
    <message>
        <source>Check that fingerprint, then accept it at a prompt or add the key to %1.</source>
        <translation>Prüfen Sie diesen Fingerabdruck und akzeptieren Sie ihn dann bei einer Rückfrage, oder tragen Sie den Schlüssel in %1 ein.</translation>
    </message>
    <message>
        <source>Try &quot;ssh %1&quot;, which logs in the same way.</source>
        <translation>Versuchen Sie „ssh %1“, das sich genauso anmeldet.</translation>
    </message>
    <message>
        <source>The SSH login %1 asks a question that got no answer: %2</source>
        <translation>Die SSH-Anmeldung %1 stellt eine Frage, die ohne Antwort blieb: %2</translation>
    </message>
    <message>
        <source>Answer it at a terminal or in the window. Where nobody can be asked, name the password with &quot;password_env&quot; in the profile, or keep a master connection of ssh open.</source>
        <translation>Beantworten Sie sie im Terminal oder im Fenster. Wo niemand gefragt werden kann, nennen Sie das Passwort mit „password_env“ im Profil oder halten Sie eine Master-Verbindung von ssh offen.</translation>
    </message>
    <message>
        <source>The SSH login %1 was refused: %2</source>
        <translation>Die SSH-Anmeldung %1 wurde abgelehnt: %2</translation>
    </message>
    <message>
        <source>The SSH connection to %1 failed: %2.</source>
        <translation>Die SSH-Verbindung zu %1 ist fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>Check the network, and that it is sshd that listens on that port.</source>
        <translation>Prüfen Sie das Netzwerk und ob auf diesem Port wirklich sshd lauscht.</translation>
    </message>
    <message>
        <source>The SSH login %1 was refused: there is no key that it takes.</source>
        <translation>Der SSH-Login %1 wurde abgelehnt: Es gibt keinen Schlüssel, der akzeptiert wird.</translation>
    </message>
    <message>
        <source>The SSH login %1 was refused: it does not take the key %2.</source>
        <translation>Der SSH-Login %1 wurde abgelehnt: Der Schlüssel %2 wird nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Check &quot;user&quot; and &quot;key&quot; in the profile, and that user&apos;s authorized_keys.</source>
        <translation>Prüfen Sie „user“ und „key“ im Profil sowie die authorized_keys dieses Benutzers.</translation>
    </message>
    <message>
        <source>SSH password for %1:</source>
        <translation>SSH-Passwort für %1:</translation>
    </message>
    <message>
        <source>The SSH login %1 was refused: the password is wrong.</source>
        <translation>Der SSH-Login %1 wurde abgelehnt: Das Passwort ist falsch.</translation>
    </message>
    <message>
        <source>Passphrase for the key %1:</source>
        <translation>Passphrase für den Schlüssel %1:</translation>
    </message>
    <message>
        <source>The passphrase for the key %1 is wrong.</source>
        <translation>Die Passphrase für den Schlüssel %1 ist falsch.</translation>
    </message>
    <message>
        <source>%1 is not a private key that can be read.</source>
        <translation>%1 ist kein lesbarer privater Schlüssel.</translation>
    </message>
    <message>
        <source>Name the private key, not the .pub file, in OpenSSH&apos;s or PEM format.</source>
        <translation>Nennen Sie den privaten Schlüssel im OpenSSH- oder PEM-Format, nicht die .pub-Datei.</translation>
    </message>
    <message>
        <source>%1 is not root and cannot use sudo: %2</source>
        <translation>%1 ist nicht root und kann sudo nicht nutzen: %2</translation>
    </message>
    <message>
        <source>Let that user run sh through sudo, without &quot;requiretty&quot;, or log in as root.</source>
        <translation>Erlauben Sie diesem Benutzer sh über sudo, ohne „requiretty“, oder melden Sie sich als root an.</translation>
    </message>
    <message>
        <source>sudo password for %1:</source>
        <translation>sudo-Passwort für %1:</translation>
    </message>
    <message>
        <source>The sudo password for %1 is wrong.</source>
        <translation>Das sudo-Passwort für %1 ist falsch.</translation>
    </message>
    <message>
        <source>A command on %1 ended without a result. %2</source>
        <translation>Ein Befehl auf %1 endete ohne Ergebnis. %2</translation>
    </message>
    <message>
        <source>Check that this login gets a shell.</source>
        <translation>Prüfen Sie, ob dieser Login eine Shell erhält.</translation>
    </message>
    <message>
        <source>is never answered</source>
        <translation>erhält nie Antwort</translation>
    </message>
    <message>
        <source>elects the leaders</source>
        <translation>wählt die Leader</translation>
    </message>
    <message>
        <source>none is known to be active</source>
        <translation>kein aktiver bekannt</translation>
    </message>
    <message>
        <source>Producer %1</source>
        <translation>Producer %1</translation>
    </message>
    <message>
        <source>%1 refused</source>
        <translation>%1 abgelehnt</translation>
    </message>
    <message>
        <source>%1 timed out</source>
        <translation>%1 mit Timeout</translation>
    </message>
    <message>
        <source>Consumer %1</source>
        <translation>Consumer %1</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1 gelesen</translation>
    </message>
    <message>
        <source>commits to broker %1</source>
        <translation>committet an Broker %1</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>replication</source>
        <translation>Replikation</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>heartbeats</source>
        <translation>Heartbeats</translation>
    </message>
    <message>
        <source>nothing moves</source>
        <translation>nichts fließt</translation>
    </message>
    <message>
        <source>bad network</source>
        <translation>schlechtes Netz</translation>
    </message>
    <message>
        <source>cut by the fault</source>
        <translation>von der Störung getrennt</translation>
    </message>
    <message>
        <source>Timeline: %1</source>
        <translation>Zeitleiste: %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>The lanes show the partitions that were hit hardest.</source>
        <translation>Die Spuren zeigen die am stärksten betroffenen Partitionen.</translation>
    </message>
    <message>
        <source>Latency is the time from a record&apos;s scheduled send to its acknowledgement. It is drawn at the scheduled time.</source>
        <translation>Die Latenz ist die Zeit vom geplanten Senden eines Datensatzes bis zu seiner Bestätigung. Sie ist beim geplanten Zeitpunkt eingezeichnet.</translation>
    </message>
    <message>
        <source>These figures, and the costs below, are of the probes that ran beside the streams.</source>
        <translation>Diese Kennzahlen und die Kosten unten gelten für die Sonden, die neben den Streams liefen.</translation>
    </message>
    <message>
        <source>Only the worst outage is about your topics. The other figures, lost and duplicated too, are of brokerdrill&apos;s probes, which write to a topic of their own.</source>
        <translation>Nur der schwerste Ausfall betrifft Ihre Topics. Die übrigen Kennzahlen, auch Verluste und Duplikate, stammen von brokerdrills Sonden, die in ein eigenes Topic schreiben.</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Was getan wurde</translation>
    </message>
    <message>
        <source>What it cost</source>
        <translation>Was es gekostet hat</translation>
    </message>
    <message>
        <source>What this run showed</source>
        <translation>Was dieser Lauf gezeigt hat</translation>
    </message>
    <message>
        <source>Recovery project</source>
        <translation>Wiederherstellungsprojekt</translation>
    </message>
    <message>
        <source>Game day</source>
        <translation>Game Day</translation>
    </message>
    <message>
        <source>Kafka failure drills</source>
        <translation>Kafka-Ausfallübungen</translation>
    </message>
    <message>
        <source>Cluster %1 · %2</source>
        <translation>Cluster %1 · %2</translation>
    </message>
    <message>
        <source>The author&apos;s conclusion</source>
        <translation>Fazit des Autors</translation>
    </message>
    <message>
        <source>Action items</source>
        <translation>Maßnahmen</translation>
    </message>
    <message>
        <source>Latency is the time from a record&apos;s scheduled send until it came out of the application. It is drawn at the scheduled time.</source>
        <translation>Die Latenz ist die Zeit vom geplanten Senden eines Datensatzes, bis er aus der Anwendung herauskam. Sie ist zur geplanten Zeit eingezeichnet.</translation>
    </message>
    <message>
        <source>What the probes and watches saw</source>
        <translation>Was Sonden und Beobachtung ergaben</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Of %1 runs: %2 passed, %3 failed, %4 inconclusive.</source>
        <translation>Von %1 Läufen: %2 bestanden, %3 nicht bestanden, %4 unklar.</translation>
    </message>
    <message>
        <source>Kafka failure drill</source>
        <translation>Kafka-Ausfallübung</translation>
    </message>
    <message>
        <source>Kafka application trial</source>
        <translation>Prüfung einer Kafka-Anwendung</translation>
    </message>
    <message>
        <source>Two runs compared</source>
        <translation>Zwei Läufe im Vergleich</translation>
    </message>
    <message>
        <source>Time counts from each run&apos;s first fault.</source>
        <translation>Die Zeit zählt ab der ersten Störung jedes Laufs.</translation>
    </message>
    <message>
        <source>Readiness of %1</source>
        <translation>Bereitschaft von %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The format of &quot;%1&quot; cannot be told from its name, or does not suit what is exported.</source>
        <translation>Das Format von „%1“ ist am Namen nicht zu erkennen oder passt nicht zu dem, was exportiert wird.</translation>
    </message>
    <message>
        <source>End it in one of: .%1.</source>
        <translation>Mögliche Endungen: .%1.</translation>
    </message>
    <message>
        <source>All topics: leads %1 of %2, all in sync</source>
        <translation>Alle Topics: führt %1 von %2, alle synchron</translation>
    </message>
    <message>
        <source>All topics: leads %1 of %2</source>
        <translation>Alle Topics: führt %1 von %2</translation>
    </message>
    <message>
        <source>All topics: leads %1; %2 of %3 out of sync</source>
        <translation>Alle Topics: führt %1; %2 von %3 nicht synchron</translation>
    </message>
    <message>
        <source>Leads %1; %2 out of sync</source>
        <translation>Führt %1; %2 nicht synchron</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>erholt sich</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>wird entstört</translation>
    </message>
    <message>
        <source>%1 %2 ago</source>
        <translation>vor %2 %1</translation>
    </message>
    <message numerus="yes">
        <source>was leader of partition(s) %1</source>
        <translation>
            <numerusform>war Leader von Partition %1</numerusform>
            <numerusform>war Leader von Partition %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the cluster still lists it as live</source>
        <translation>gilt im Cluster noch als lebend</translation>
    </message>
    <message>
        <source>elected %1 ago</source>
        <translation>vor %1 gewählt</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>voter, 1 of %1</source>
        <translation>1 von %1 Stimmen</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoche %1</translation>
    </message>
    <message>
        <source>Active controller</source>
        <translation>Aktiver Controller</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>Coordinator: %1</source>
        <translation>Koordinator: %1</translation>
    </message>
    <message>
        <source>Coordinator of %1 groups</source>
        <translation>Koordinator von %1 Gruppen</translation>
    </message>
    <message numerus="yes">
        <source>log folder offline: %n replica(s)</source>
        <translation>
            <numerusform>Log-Ordner offline: %n Replikat</numerusform>
            <numerusform>Log-Ordner offline: %n Replikate</numerusform>
        </translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Longest latency</source>
        <translation>Längste Latenz</translation>
    </message>
    <message>
        <source>Acknowledgements, as a share of the rate</source>
        <translation>Bestätigungen als Anteil der Rate</translation>
    </message>
    <message>
        <source>fault, or start</source>
        <translation>Störung/Start</translation>
    </message>
    <message>
        <source>max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>With acks=0 there is no acknowledgement to time.</source>
        <translation>Bei acks=0 gibt es keine Bestätigung, die sich messen ließe.</translation>
    </message>
    <message>
        <source>Errors/s</source>
        <translation>Fehler/s</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>Keine Fehler</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>not observed</source>
        <translation>nicht beobachtet</translation>
    </message>
    <message>
        <source>list its ACLs, which may hide topics</source>
        <translation>ACLs auflisten, die Topics verbergen können</translation>
    </message>
    <message>
        <source>show every topic</source>
        <translation>alle Topics zeigen</translation>
    </message>
    <message>
        <source>Describe on all topics</source>
        <translation>Describe auf allen Topics</translation>
    </message>
    <message>
        <source>Heal %1</source>
        <translation>Entstören: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a way to reach node %2.</source>
        <translation>„%1“ ist kein Weg, Knoten %2 zu erreichen.</translation>
    </message>
    <message>
        <source>one fault cannot be aimed at applications and at nodes.</source>
        <translation>eine Störung kann nicht auf Anwendungen und Knoten zugleich zielen.</translation>
    </message>
    <message>
        <source>Write two steps.</source>
        <translation>Schreiben Sie zwei Schritte.</translation>
    </message>
    <message>
        <source>this fault is for nodes.</source>
        <translation>diese Störung ist für Knoten.</translation>
    </message>
    <message>
        <source>For an application, choose kill, stop or pause.</source>
        <translation>Wählen Sie für eine Anwendung kill, stop oder pause.</translation>
    </message>
    <message>
        <source>an application is always started by the run.</source>
        <translation>eine Anwendung wird immer vom Lauf gestartet.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The report&apos;s title, in place of the drill&apos;s.</source>
        <translation>Der Titel des Berichts, anstelle des Titels der Übung.</translation>
    </message>
    <message>
        <source>The report&apos;s author.</source>
        <translation>Wer den Bericht verfasst hat.</translation>
    </message>
    <message>
        <source>What you conclude from the run.</source>
        <translation>Was Sie aus dem Lauf schließen.</translation>
    </message>
    <message>
        <source>Add an action item. May be repeated.</source>
        <translation>Eine Maßnahme hinzufügen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Remove the earlier action items.</source>
        <translation>Die bisherigen Maßnahmen entfernen.</translation>
    </message>
    <message>
        <source>Add a note, with today&apos;s date. May be repeated.</source>
        <translation>Eine Notiz mit dem heutigen Datum hinzufügen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Nothing was changed. &quot;brokerdrill annotate --help&quot; lists what can be added.</source>
        <translation>Nichts wurde geändert. „brokerdrill annotate --help“ nennt, was sich hinzufügen lässt.</translation>
    </message>
    <message>
        <source>Added to %1. Its measurements are as they were.</source>
        <translation>Zu %1 hinzugefügt. Die Messwerte sind unverändert.</translation>
    </message>
    <message>
        <source>This run recorded the leaders of its own topic only.</source>
        <translation>Dieser Lauf hat nur die Leader seines eigenen Topics aufgezeichnet.</translation>
    </message>
    <message>
        <source>The run was on another cluster than &quot;%1&quot;.</source>
        <translation>Der Lauf fand auf einem anderen Cluster als „%1“ statt.</translation>
    </message>
    <message>
        <source>Try again once every broker is back in sync.</source>
        <translation>Versuchen Sie es erneut, sobald jeder Broker wieder synchron ist.</translation>
    </message>
    <message>
        <source>its address is not known</source>
        <translation>seine Adresse ist nicht bekannt</translation>
    </message>
    <message>
        <source>The round did not get to its end.</source>
        <translation>Die Runde kam nicht zu ihrem Ende.</translation>
    </message>
    <message>
        <source>A fault was not verified, or ended early.</source>
        <translation>Eine Störung wurde nicht nachgewiesen oder endete vorzeitig.</translation>
    </message>
    <message>
        <source>The run ended before this round.</source>
        <translation>Der Lauf endete vor dieser Runde.</translation>
    </message>
    <message>
        <source>The Java probe and the sample shop could not be compiled: %1</source>
        <translation>Die Java-Sonde und der Beispiel-Shop ließen sich nicht kompilieren: %1</translation>
    </message>
    <message>
        <source>Install a JDK, for example with &quot;sudo apt install default-jdk-headless&quot;.</source>
        <translation>Installieren Sie ein JDK, zum Beispiel mit &quot;sudo apt install default-jdk-headless&quot;.</translation>
    </message>
    <message>
        <source>A line of the environment has no name and value.</source>
        <translation>Eine Zeile der Umgebung hat keinen Namen und Wert.</translation>
    </message>
    <message>
        <source>Write each as NAME=value.</source>
        <translation>Schreiben Sie jede als NAME=Wert.</translation>
    </message>
    <message>
        <source>The trial needs a title, an input and an output.</source>
        <translation>Die Prüfung braucht einen Titel, eine Eingabe und eine Ausgabe.</translation>
    </message>
    <message>
        <source>Fill them in.</source>
        <translation>Füllen Sie sie aus.</translation>
    </message>
    <message>
        <source>The application would not learn the name that the run gives the topic %1.</source>
        <translation>Die Anwendung würde den Namen nicht erfahren, den der Lauf dem Topic %1 gibt.</translation>
    </message>
    <message>
        <source>Put %1 into its command or its environment, or use topics that exist.</source>
        <translation>Setzen Sie %1 in ihren Befehl oder ihre Umgebung, oder verwenden Sie vorhandene Topics.</translation>
    </message>
    <message>
        <source>Reset clients&apos; connections</source>
        <translation>Verbindungen der Clients zurücksetzen</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>zurückgesetzt</translation>
    </message>
    <message>
        <source>Reset the clients&apos; connections to %1</source>
        <translation>Verbindungen der Clients zu %1 zurücksetzen</translation>
    </message>
    <message>
        <source>Every client&apos;s connection is closed, once, as by a load balancer. What was not answered is sent again.</source>
        <translation>Die Verbindung jedes Clients wird einmal geschlossen, wie durch einen Load Balancer. Was nicht beantwortet war, wird erneut gesendet.</translation>
    </message>
    <message>
        <source>The producer &quot;%1&quot; did not get ready in time.</source>
        <translation>Der Producer &quot;%1&quot; wurde nicht rechtzeitig bereit.</translation>
    </message>
    <message>
        <source>Check that __transaction_state exists or can be created.</source>
        <translation>Prüfen Sie, ob __transaction_state existiert oder angelegt werden kann.</translation>
    </message>
    <message>
        <source>Its client must print &quot;ready&quot;, and flush its output.</source>
        <translation>Sein Client muss &quot;ready&quot; ausgeben und seine Ausgabe leeren.</translation>
    </message>
    <message>
        <source>Check the probe&apos;s &quot;client&quot; and &quot;config&quot;.</source>
        <translation>Prüfen Sie &quot;client&quot; und &quot;config&quot; der Sonde.</translation>
    </message>
    <message>
        <source>The client %1 %2.</source>
        <translation>Der Client %1 %2.</translation>
    </message>
    <message>
        <source>The producer cannot use transactions: %1.</source>
        <translation>Der Producer kann keine Transaktionen verwenden: %1.</translation>
    </message>
    <message>
        <source>It needs the right to write to transactional ids that start with brokerdrill-.</source>
        <translation>Er braucht das Schreibrecht auf Transaktions-IDs, die mit brokerdrill- beginnen.</translation>
    </message>
    <message>
        <source>a pipeline has one output.</source>
        <translation>eine Pipeline hat genau eine Ausgabe.</translation>
    </message>
    <message>
        <source>Give it either &quot;out&quot;, a topic, or &quot;sink&quot;, a command that lists the results.</source>
        <translation>Geben Sie ihr entweder &quot;out&quot;, ein Topic, oder &quot;sink&quot;, einen Befehl, der die Ergebnisse auflistet.</translation>
    </message>
    <message>
        <source>this is the input, in which every record would be found.</source>
        <translation>dies ist die Eingabe, in der jeder Datensatz gefunden würde.</translation>
    </message>
    <message>
        <source>Name the topic that the application writes to.</source>
        <translation>Nennen Sie das Topic, in das die Anwendung schreibt.</translation>
    </message>
    <message>
        <source>the records would have no id to follow them by.</source>
        <translation>die Datensätze hätten keine ID, an der man sie verfolgen kann.</translation>
    </message>
    <message>
        <source>Put {id} into the value or the key.</source>
        <translation>Setzen Sie {id} in den Wert oder den Schlüssel.</translation>
    </message>
    <message>
        <source>the drill has no application &quot;%1&quot;.</source>
        <translation>die Übung hat keine Anwendung &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Pipeline &quot;%1&quot;</source>
        <translation>Pipeline &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 (pipeline)</source>
        <translation>%1 (Pipeline)</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>delivered</source>
        <translation>zugestellt</translation>
    </message>
    <message>
        <source>stalled for %1</source>
        <translation>Stillstand %1</translation>
    </message>
    <message>
        <source>It stalled for %1.</source>
        <translation>Sie stand %1 still.</translation>
    </message>
    <message>
        <source>The pipeline &quot;%3&quot; delivers again after %1, on %2</source>
        <translation>Die Pipeline &quot;%3&quot; stellt nach %1 wieder zu, auf %2</translation>
    </message>
    <message>
        <source>%3 had delivered nothing from %2.</source>
        <translation>%3 hatte nichts aus %2 zugestellt.</translation>
    </message>
    <message>
        <source>The pipeline &quot;%1&quot; delivers the records of only %2 of its input&apos;s %3 partitions.</source>
        <translation>Die Pipeline &quot;%1&quot; stellt die Datensätze von nur %2 der %3 Partitionen ihrer Eingabe zu.</translation>
    </message>
    <message>
        <source>Check that the application reads them all.</source>
        <translation>Prüfen Sie, ob die Anwendung sie alle liest.</translation>
    </message>
    <message>
        <source>The output of the pipeline &quot;%1&quot; has results, but none with a record&apos;s id.</source>
        <translation>Die Ausgabe der Pipeline &quot;%1&quot; hat Ergebnisse, aber keines mit der ID eines Datensatzes.</translation>
    </message>
    <message>
        <source>Put {id} into a field of &quot;value&quot; that the application passes on as text, in a key, a value or a header.</source>
        <translation>Setzen Sie {id} in ein Feld von &quot;value&quot;, das die Anwendung als Text weitergibt, in einem Schlüssel, Wert oder Header.</translation>
    </message>
    <message>
        <source>Nothing came out of the pipeline &quot;%1&quot;.</source>
        <translation>Aus der Pipeline &quot;%1&quot; kam nichts heraus.</translation>
    </message>
    <message>
        <source>Check that the application reads &quot;in&quot;, accepts what &quot;value&quot; makes, and commits its output.</source>
        <translation>Prüfen Sie, ob die Anwendung &quot;in&quot; liest, annimmt, was &quot;value&quot; erzeugt, und ihre Ausgabe festschreibt.</translation>
    </message>
    <message>
        <source>Kafka refuses the records for %1: %2.</source>
        <translation>Kafka lehnt die Datensätze für %1 ab: %2.</translation>
    </message>
    <message>
        <source>Check this client&apos;s right to write there. A compacted topic needs a &quot;key&quot;.</source>
        <translation>Prüfen Sie das Schreibrecht dieses Clients. Ein kompaktiertes Topic braucht einen &quot;key&quot;.</translation>
    </message>
    <message>
        <source>It answers requests before Kafka has acknowledged. Wait for the send&apos;s result, with acks=all.</source>
        <translation>Sie beantwortet Anfragen, bevor Kafka bestätigt hat. Warten Sie auf das Ergebnis des Sendens, mit acks=all.</translation>
    </message>
    <message>
        <source>It commits offsets before it has written. Set enable.auto.commit=false, and commit after the write is acknowledged.</source>
        <translation>Sie committet Offsets, bevor sie geschrieben hat. Setzen Sie enable.auto.commit=false, und committen Sie nach der Bestätigung des Schreibens.</translation>
    </message>
    <message>
        <source>It writes with acks below all, or ignores a failed send. Set acks=all, and check each send&apos;s result.</source>
        <translation>Sie schreibt mit weniger als acks=all oder übergeht ein fehlgeschlagenes Senden. Setzen Sie acks=all, und prüfen Sie jedes Ergebnis.</translation>
    </message>
    <message>
        <source>It ignores a failed send. Check each send&apos;s result, and commit offsets only after it.</source>
        <translation>Sie übergeht ein fehlgeschlagenes Senden. Prüfen Sie jedes Ergebnis, und committen Sie Offsets erst danach.</translation>
    </message>
    <message>
        <source>It repeats what it had not committed. Use transactions or drop duplicates by id; or declare &quot;delivery: at-least-once&quot;.</source>
        <translation>Sie wiederholt, was sie nicht committet hatte. Verwenden Sie Transaktionen oder verwerfen Sie Duplikate anhand der ID; oder erklären Sie &quot;delivery: at-least-once&quot;.</translation>
    </message>
    <message>
        <source>It sends again what was already stored. Set enable.idempotence=true, and leave retries to the client.</source>
        <translation>Sie sendet erneut, was schon gespeichert war. Setzen Sie enable.idempotence=true, und überlassen Sie Wiederholungen dem Client.</translation>
    </message>
    <message>
        <source>The group waits for the dead member&apos;s session to end. Set group.instance.id, or lower session.timeout.ms.</source>
        <translation>Die Gruppe wartet das Ende der Sitzung des toten Mitglieds ab. Setzen Sie group.instance.id, oder senken Sie session.timeout.ms.</translation>
    </message>
    <message>
        <source>The client waits long for a silent broker. Lower request.timeout.ms, or librdkafka&apos;s socket.timeout.ms.</source>
        <translation>Der Client wartet lange auf einen stummen Broker. Senken Sie request.timeout.ms oder bei librdkafka socket.timeout.ms.</translation>
    </message>
    <message>
        <source>Its consumer has stopped, most likely on an exception. Catch it, and go on from the committed offsets.</source>
        <translation>Ihr Consumer steht, wahrscheinlich nach einer Ausnahme. Fangen Sie sie ab, und machen Sie bei den committeten Offsets weiter.</translation>
    </message>
    <message>
        <source>This happened before any fault. Check that the application makes exactly one result of each record.</source>
        <translation>Das geschah vor jeder Störung. Prüfen Sie, ob die Anwendung aus jedem Datensatz genau ein Ergebnis macht.</translation>
    </message>
    <message>
        <source>It accepts no more requests. Replace a producer that has failed, and give each send a timeout.</source>
        <translation>Sie nimmt keine Anfragen mehr an. Ersetzen Sie einen ausgefallenen Producer, und geben Sie jedem Senden ein Timeout.</translation>
    </message>
    <message>
        <source>The application %1 %2.</source>
        <translation>Die Anwendung %1 %2.</translation>
    </message>
    <message>
        <source>Waiting for the pipeline %1 to catch up</source>
        <translation>Warten, bis die Pipeline %1 aufgeholt hat</translation>
    </message>
    <message>
        <source>The pipeline %1 did not catch up, so the trial cannot go on.</source>
        <translation>Die Pipeline %1 hat nicht aufgeholt, daher kann die Prüfung nicht weitergehen.</translation>
    </message>
    <message>
        <source>Lower its rate, and check that its input takes records and its output can be read.</source>
        <translation>Senken Sie ihre Rate, und prüfen Sie, ob ihre Eingabe Datensätze annimmt und ihre Ausgabe lesbar ist.</translation>
    </message>
    <message>
        <source>The application is stuck, so the trial cannot go on.</source>
        <translation>Die Anwendung hängt, daher kann die Prüfung nicht weitergehen.</translation>
    </message>
    <message>
        <source>Starting it again did not help. Look at the end of its output, in the report.</source>
        <translation>Ein Neustart hat nicht geholfen. Sehen Sie sich im Bericht das Ende ihrer Ausgabe an.</translation>
    </message>
    <message>
        <source>Start it again, and hold the other rounds with --only.</source>
        <translation>Starten Sie sie neu, und führen Sie die übrigen Runden mit --only durch.</translation>
    </message>
    <message>
        <source>Preparing %1</source>
        <translation>%1 wird vorbereitet</translation>
    </message>
    <message>
        <source>The application %1 %2 before it got to work.</source>
        <translation>Die Anwendung %1 %2, bevor sie zu arbeiten begann.</translation>
    </message>
    <message>
        <source>Check its command and its environment. It must stay in the foreground.</source>
        <translation>Prüfen Sie ihren Befehl und ihre Umgebung. Sie muss im Vordergrund bleiben.</translation>
    </message>
    <message>
        <source>The last lines of %1: %2</source>
        <translation>Die letzten Zeilen von %1: %2</translation>
    </message>
    <message>
        <source>The application %1 has exited, or is under a fault already.</source>
        <translation>Die Anwendung %1 hat sich beendet oder steht schon unter einer Störung.</translation>
    </message>
    <message>
        <source>The signal had no effect within %1.</source>
        <translation>Das Signal hatte innerhalb von %1 keine Wirkung.</translation>
    </message>
    <message>
        <source>the drill has no consumer.</source>
        <translation>die Übung hat keinen Consumer.</translation>
    </message>
    <message>
        <source>Add one under &quot;consumers&quot;.</source>
        <translation>Fügen Sie einen unter &quot;consumers&quot; hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>Give the group of %1 %n member(s).</source>
        <translation>
            <numerusform>Der Gruppe von %1 %n Mitglied geben.</numerusform>
            <numerusform>Der Gruppe von %1 %n Mitglieder geben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give each consumer&apos;s group %n member(s).</source>
        <translation>
            <numerusform>Der Gruppe jedes Consumers %n Mitglied geben.</numerusform>
            <numerusform>Der Gruppe jedes Consumers %n Mitglieder geben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The application reads in no consumer group that could be found.</source>
        <translation>Es wurde keine Consumer-Gruppe gefunden, in der die Anwendung liest.</translation>
    </message>
    <message>
        <source>The application writes to no topic.</source>
        <translation>Die Anwendung schreibt in kein Topic.</translation>
    </message>
    <message>
        <source>The min ISR of %1 is 1, or could not be read.</source>
        <translation>Die Min-ISR von %1 ist 1 oder ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>It would stop all writes to %1, which the run did not make. Allow that with --allow below-min-isr.</source>
        <translation>Das würde jedes Schreiben in %1 stoppen, das der Lauf nicht angelegt hat. Erlauben Sie es mit --allow below-min-isr.</translation>
    </message>
    <message>
        <source>The run did not start the application, so it cannot reach its process.</source>
        <translation>Der Lauf hat die Anwendung nicht gestartet und erreicht daher ihren Prozess nicht.</translation>
    </message>
    <message>
        <source>The group still had its members after %1.</source>
        <translation>Die Gruppe hatte nach %1 noch ihre Mitglieder.</translation>
    </message>
    <message>
        <source>a round needs an application to judge.</source>
        <translation>eine Runde braucht eine Anwendung, die sie beurteilt.</translation>
    </message>
    <message>
        <source>Add &quot;pipelines&quot; or &quot;requests&quot;.</source>
        <translation>Fügen Sie &quot;pipelines&quot; oder &quot;requests&quot; hinzu.</translation>
    </message>
    <message>
        <source>%1 already exists, and is not a profile of containers.</source>
        <translation>%1 existiert bereits und ist kein Profil für Container.</translation>
    </message>
    <message>
        <source>A helper container will share the network of %1. It has the right NET_ADMIN, and can read the files of the engine&apos;s host, whose programs it runs.</source>
        <translation>Ein Hilfscontainer wird das Netzwerk von %1 teilen. Er hat das Recht NET_ADMIN und kann die Dateien des Hosts der Engine lesen, dessen Programme er ausführt.</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 meldet: %2</translation>
    </message>
    <message>
        <source>This user needs the right to the engine&apos;s socket: join the group &quot;docker&quot; and log in again, or use rootless Docker.</source>
        <translation>Dieser Benutzer braucht das Recht auf den Socket der Engine: Treten Sie der Gruppe „docker“ bei und melden Sie sich neu an, oder nutzen Sie Rootless Docker.</translation>
    </message>
    <message>
        <source>This user needs the right to the engine&apos;s socket.</source>
        <translation>Dieser Benutzer braucht das Recht auf den Socket der Engine.</translation>
    </message>
    <message>
        <source>Start the engine. &quot;%1 ps&quot; must work for this user.</source>
        <translation>Starten Sie die Engine. „%1 ps“ muss für diesen Benutzer funktionieren.</translation>
    </message>
    <message>
        <source>Let this user run sh through sudo without a password, or remove &quot;sudo&quot; from the profile.</source>
        <translation>Erlauben Sie diesem Benutzer, sh ohne Passwort über sudo auszuführen, oder entfernen Sie &quot;sudo&quot; aus dem Profil.</translation>
    </message>
    <message numerus="yes">
        <source>%n topic(s)</source>
        <translation>
            <numerusform>%n Topic</numerusform>
            <numerusform>%n Topics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>The run %1 died, and left %2.</source>
        <translation>Der Lauf %1 ist abgestürzt und hat %2 hinterlassen.</translation>
    </message>
    <message>
        <source>The run %1 has %2. It kept them on purpose, or is from another machine and may still be going.</source>
        <translation>Der Lauf %1 hat %2. Er hat sie absichtlich behalten, oder er stammt von einem anderen Rechner und läuft vielleicht noch.</translation>
    </message>
    <message>
        <source>Producers had been told that they were safe, even with acks=all.</source>
        <translation>Den Producern war gesagt worden, sie seien sicher, selbst mit acks=all.</translation>
    </message>
    <message>
        <source>Those sent with acks=0 or 1 are not sent again. Those with acks=all were never acknowledged.</source>
        <translation>Die mit acks=0 oder 1 werden nicht erneut gesendet. Die mit acks=all waren nie bestätigt.</translation>
    </message>
    <message>
        <source>or more records on broker %1 are missing on the new leader, broker %2</source>
        <translation>oder mehr Datensätze von Broker %1 fehlen dem neuen Leader, Broker %2</translation>
    </message>
    <message>
        <source>Broker %1 still believes that it leads, and takes writes. It will have to truncate them all.</source>
        <translation>Broker %1 glaubt noch zu führen und nimmt Schreibvorgänge an. Er wird sie alle abschneiden müssen.</translation>
    </message>
    <message>
        <source>The logs have diverged. When broker %1 comes back, it will have to truncate them.</source>
        <translation>Die Logs sind auseinandergelaufen. Wenn Broker %1 zurückkommt, muss er sie abschneiden.</translation>
    </message>
    <message>
        <source>or more records are destroyed: broker %1 truncated its log to match the leader&apos;s</source>
        <translation>oder mehr Datensätze sind zerstört: Broker %1 hat sein Log an das des Leaders angepasst</translation>
    </message>
    <message>
        <source>or so acknowledged records have only one copy, on broker %1</source>
        <translation>bestätigte Datensätze (ungefähr) haben nur eine Kopie, auf Broker %1</translation>
    </message>
    <message>
        <source>The partition has no leader. Nothing is lost unless another replica is elected.</source>
        <translation>Die Partition hat keinen Leader. Nichts geht verloren, solange kein anderes Replikat gewählt wird.</translation>
    </message>
    <message>
        <source>It is all of the ISR, so acks=all waits for nobody else.</source>
        <translation>Er ist die ganze ISR, also wartet acks=all auf niemanden sonst.</translation>
    </message>
    <message>
        <source>That broker is down. If another replica is elected, they are lost.</source>
        <translation>Dieser Broker ist ausgefallen. Wird ein anderes Replikat gewählt, sind sie verloren.</translation>
    </message>
    <message numerus="yes">
        <source>acknowledged record(s) lost, as predicted</source>
        <translation>
            <numerusform>bestätigter Datensatz verloren, wie vorhergesagt</numerusform>
            <numerusform>bestätigte Datensätze verloren, wie vorhergesagt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>acknowledged record(s) lost</source>
        <translation>
            <numerusform>bestätigter Datensatz verloren</numerusform>
            <numerusform>bestätigte Datensätze verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>Each was looked for in the log by its id. By producer, %1.</source>
        <translation>Jeder wurde anhand seiner ID im Log gesucht. Nach Producer: %1.</translation>
    </message>
    <message>
        <source>some may be lost</source>
        <translation>evtl. Verluste</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>%1 has different settings for each of these: %2.</source>
        <translation>%1 hat verschiedene Einstellungen für: %2.</translation>
    </message>
    <message>
        <source>Choose one with --profile NAME.</source>
        <translation>Wählen Sie mit --profile NAME.</translation>
    </message>
    <message>
        <source>%1 has no settings for &quot;%2&quot;.</source>
        <translation>%1 hat keine Einstellungen für „%2“.</translation>
    </message>
    <message>
        <source>its profiles are given with parentheses, which are not read.</source>
        <translation>ihre Profile sind mit Klammern angegeben, die nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Copy the settings that you mean into a file of their own.</source>
        <translation>Kopieren Sie die gemeinten Einstellungen in eine eigene Datei.</translation>
    </message>
    <message>
        <source>The settings are those of the profile %1.</source>
        <translation>Es gelten die Einstellungen des Profils %1.</translation>
    </message>
    <message>
        <source>There are others for: %1.</source>
        <translation>Es gibt andere für: %1.</translation>
    </message>
    <message>
        <source>%1 is taken from this environment.</source>
        <translation>%1 stammt aus dieser Umgebung.</translation>
    </message>
    <message>
        <source>%1 is not set here, so its default is taken.</source>
        <translation>%1 ist hier nicht gesetzt, daher gilt der Standardwert.</translation>
    </message>
    <message>
        <source>its placeholders refer to each other without end.</source>
        <translation>ihre Platzhalter verweisen endlos aufeinander.</translation>
    </message>
    <message>
        <source>Put the value in its place.</source>
        <translation>Tragen Sie den Wert ein.</translation>
    </message>
    <message>
        <source>The settings are those of the cluster %1.</source>
        <translation>Es gelten die Einstellungen des Clusters %1.</translation>
    </message>
    <message>
        <source>The producer&apos;s settings were taken.</source>
        <translation>Die Einstellungen des Producers wurden übernommen.</translation>
    </message>
    <message>
        <source>The settings of &quot;%1&quot; were taken.</source>
        <translation>Die Einstellungen von „%1“ wurden übernommen.</translation>
    </message>
    <message>
        <source>Only librdkafka can be given this login by %1.</source>
        <translation>Diese Anmeldung per %1 kann nur librdkafka übergeben werden.</translation>
    </message>
    <message>
        <source>Leave &quot;client&quot; out of the drill, and give your application its own settings.</source>
        <translation>Lassen Sie „client“ in der Übung weg und geben Sie Ihrer Anwendung ihre eigenen Einstellungen.</translation>
    </message>
    <message>
        <source>This user may not describe that group, or its topics.</source>
        <translation>Dieser Benutzer darf die Gruppe oder ihre Topics nicht beschreiben.</translation>
    </message>
    <message>
        <source>Grant it Describe on both.</source>
        <translation>Geben Sie ihm Describe auf beides.</translation>
    </message>
    <message>
        <source>The group&apos;s coordinator answered with error %1.</source>
        <translation>Der Koordinator der Gruppe antwortete mit Fehler %1.</translation>
    </message>
    <message>
        <source>No token or ticket came in time.</source>
        <translation>Es kam nicht rechtzeitig ein Token oder Ticket.</translation>
    </message>
    <message>
        <source>Check that this machine reaches the server that gives them out.</source>
        <translation>Prüfen Sie, ob dieser Rechner den Server erreicht, der sie ausgibt.</translation>
    </message>
    <message>
        <source>Kerberos gave no ticket for the keytab %1: %2.</source>
        <translation>Kerberos gab kein Ticket für die Keytab %1: %2.</translation>
    </message>
    <message>
        <source>Check that krb5.conf names the realm&apos;s KDC, and that this machine can reach it.</source>
        <translation>Prüfen Sie, ob krb5.conf den KDC des Realms nennt und dieser Rechner ihn erreicht.</translation>
    </message>
    <message>
        <source>Check the keytab and the principal: &quot;klist -k&quot; lists what a keytab has.</source>
        <translation>Prüfen Sie Keytab und Principal: „klist -k“ zeigt, was eine Keytab enthält.</translation>
    </message>
    <message>
        <source>There is no valid Kerberos ticket: %1.</source>
        <translation>Es gibt kein gültiges Kerberos-Ticket: %1.</translation>
    </message>
    <message>
        <source>Get one with kinit, or name a keytab in sasl.kerberos.keytab.</source>
        <translation>Holen Sie eines mit kinit oder nennen Sie eine Keytab in sasl.kerberos.keytab.</translation>
    </message>
    <message>
        <source>Kerberos has no way in to %1/%2: %3</source>
        <translation>Kerberos hat keinen Zugang zu %1/%2: %3</translation>
    </message>
    <message>
        <source>Check sasl.kerberos.service.name, and connect by the host name that is in the broker&apos;s principal.</source>
        <translation>Prüfen Sie sasl.kerberos.service.name und verbinden Sie sich über den Hostnamen aus dem Principal des Brokers.</translation>
    </message>
    <message>
        <source>The cluster&apos;s AWS region is not known.</source>
        <translation>Die AWS-Region des Clusters ist unbekannt.</translation>
    </message>
    <message>
        <source>Give it as sasl.aws.region in the profile.</source>
        <translation>Geben Sie sie im Profil als sasl.aws.region an.</translation>
    </message>
    <message>
        <source>The aws program gave no credentials: %1</source>
        <translation>Das aws-Programm gab keine Zugangsdaten: %1</translation>
    </message>
    <message>
        <source>Log in with it, for example by &quot;aws sso login&quot;. It must be version 2.9 or newer.</source>
        <translation>Melden Sie sich damit an, etwa mit „aws sso login“. Nötig ist Version 2.9 oder neuer.</translation>
    </message>
    <message>
        <source>The token server %1 cannot be used: %2.</source>
        <translation>Der Token-Server %1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>Name its CA in https.ca.location.</source>
        <translation>Nennen Sie seine CA in https.ca.location.</translation>
    </message>
    <message>
        <source>Check sasl.oauthbearer.token.endpoint.url, and that this machine can reach it.</source>
        <translation>Prüfen Sie sasl.oauthbearer.token.endpoint.url und ob dieser Rechner die Adresse erreicht.</translation>
    </message>
    <message>
        <source>The token in %1 has expired.</source>
        <translation>Das Token in %1 ist abgelaufen.</translation>
    </message>
    <message>
        <source>Have the program that writes it get another.</source>
        <translation>Lassen Sie das Programm, das es schreibt, ein neues holen.</translation>
    </message>
    <message>
        <source>The token server %1 gave no token to the client %2: %3.</source>
        <translation>Der Token-Server %1 gab dem Client %2 kein Token: %3.</translation>
    </message>
    <message>
        <source>Check the client&apos;s id, secret and scope.</source>
        <translation>Prüfen Sie ID, Secret und Scope des Clients.</translation>
    </message>
    <message>
        <source>The cluster is migrating from ZooKeeper to KRaft, so its controller may be in either, and predictions are incomplete.</source>
        <translation>Der Cluster migriert von ZooKeeper zu KRaft; sein Controller kann in beiden sein, und Vorhersagen sind unvollständig.</translation>
    </message>
    <message>
        <source>Finish the migration before a drill.</source>
        <translation>Schließen Sie die Migration vor einer Übung ab.</translation>
    </message>
    <message>
        <source>This is Redpanda. It elects each partition&apos;s leader by Raft, so what is predicted from Kafka&apos;s controller, ISR and min ISR does not hold.</source>
        <translation>Dies ist Redpanda. Es wählt den Leader jeder Partition per Raft; was aus Kafkas Controller, ISR und Min-ISR vorhergesagt wird, gilt daher nicht.</translation>
    </message>
    <message>
        <source>Go by the probes and the ledger, and break its nodes with the fault &quot;command&quot; or &quot;external&quot;.</source>
        <translation>Halten Sie sich an die Sonden und den Abgleich, und stören Sie seine Knoten mit „command“ oder „external“.</translation>
    </message>
    <message>
        <source>These brokers have no ZooKeeper, and do not tell of a quorum, as is usual on a managed service. The controller is unknown.</source>
        <translation>Diese Broker haben kein ZooKeeper und nennen kein Quorum, wie bei verwalteten Diensten üblich. Der Controller ist unbekannt.</translation>
    </message>
    <message>
        <source>The leaders, the ISRs, the probes and the ledger do not depend on that.</source>
        <translation>Leader, ISRs, Sonden und Abgleich hängen davon nicht ab.</translation>
    </message>
    <message>
        <source>%1 gives no SSH, so brokerdrill cannot break its brokers. The map, &quot;check&quot;, the probes, the report and faults on your own application work. To measure a broker&apos;s restart, run the fault &quot;external&quot; and restart it from the service&apos;s console.</source>
        <translation>%1 bietet kein SSH, daher kann brokerdrill seine Broker nicht stören. Karte, „check“, Sonden, Bericht und Störungen Ihrer eigenen Anwendung funktionieren. Um den Neustart eines Brokers zu messen, führen Sie die Störung „external“ aus und starten ihn in der Konsole des Dienstes neu.</translation>
    </message>
    <message>
        <source>our own certificate, &quot;%1&quot;, expired on %2</source>
        <translation>unser eigenes Zertifikat, „%1“, ist am %2 abgelaufen</translation>
    </message>
    <message>
        <source>the certificate &quot;%1&quot; expired on %2</source>
        <translation>das Zertifikat „%1“ ist am %2 abgelaufen</translation>
    </message>
    <message>
        <source>our own certificate, &quot;%1&quot;, is not valid before %2</source>
        <translation>unser eigenes Zertifikat, „%1“, gilt erst ab %2</translation>
    </message>
    <message>
        <source>the certificate &quot;%1&quot; is not valid before %2</source>
        <translation>das Zertifikat „%1“ gilt erst ab %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the ssh program, which cannot reach the lab&apos;s network.</source>
        <translation>„%1“ braucht das Programm ssh, das das Netz des Labors nicht erreicht.</translation>
    </message>
    <message>
        <source>Take &quot;network: lab&quot; out of the profile, and run brokerdrill through &quot;lab exec&quot;.</source>
        <translation>Nehmen Sie „network: lab“ aus dem Profil und starten Sie brokerdrill über „lab exec“.</translation>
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
        <translation>Ausfallübungen für Apache Kafka.

  brokerdrill [RUN.drill] [--cluster C]    das Fenster öffnen
  brokerdrill demo                         den Übungscluster starten und im Fenster öffnen
  brokerdrill lab up|down|reset|...        den Übungscluster verwalten
  brokerdrill import FILE                  Client-Einstellungen lesen und daraus ein Profil erstellen
  brokerdrill discover --docker            Kafka in Docker oder Podman finden und daraus ein Profil erstellen
  brokerdrill roles --cluster C            ausgeben, wer welche Rolle hat
  brokerdrill check --cluster C            Schwachstellen finden, und was jeder Ausfall stoppen würde
  brokerdrill gameday --cluster C          die fünf Übungen schreiben, die am meisten über einen Cluster sagen
  brokerdrill repair TOPIC --cluster C     mehr Replikate für ein Topic planen
  brokerdrill drills                       die eingebauten und eigene Übungen auflisten; --html ORDNER schreibt einen Kurs
  brokerdrill run DRILL --cluster C        eine Übung durchführen
  brokerdrill trial DRILL --cluster C      eine Anwendung durch die Standardstörungen führen
  brokerdrill heal --cluster C             verbliebene Störungen zurücknehmen und verbliebene Topics auflisten
  brokerdrill restore-leaders RUN.drill    mit --cluster C die durch einen Lauf gewechselten Leader wiederherstellen
  brokerdrill report RUN.drill...          Ergebnisse ausgeben oder exportieren; mehrere Läufe ergeben einen Game Day
  brokerdrill annotate RUN.drill           Titel, Autor, Fazit, Maßnahmen oder Notizen hinzufügen
  brokerdrill compare A.drill B.drill      zwei Läufe übereinanderlegen

C ist „lab“, der Name eines gespeicherten Profils oder der Pfad eines Profils. Jeder Befehl kennt --help
und --lang en, de oder zh_CN.
Exit-Status: 0 bestanden, 1 eine Prüfung nicht bestanden, 2 Aufruf oder Eingabe falsch, 3 unklar, abgelehnt oder nicht ausführbar.</translation>
    </message>
    <message>
        <source>%1 holds no partition, so the broker would not notice.</source>
        <translation>%1 enthält keine Partition, der Broker würde also nichts bemerken.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Fail a log folder</source>
        <translation>Log-Ordner ausfallen lassen</translation>
    </message>
    <message>
        <source>given a disk error</source>
        <translation>mit Plattenfehler</translation>
    </message>
    <message>
        <source>Fail a log folder of %1</source>
        <translation>Log-Ordner ausfallen lassen: %1</translation>
    </message>
    <message>
        <source>Repair the log folder of %1</source>
        <translation>Log-Ordner reparieren: %1</translation>
    </message>
    <message>
        <source>A write to one log folder fails. The broker goes on with its other folders, or exits if it has none.</source>
        <translation>Ein Schreibvorgang in einen Log-Ordner schlägt fehl. Der Broker macht mit seinen anderen Ordnern weiter oder beendet sich, wenn er keine hat.</translation>
    </message>
    <message>
        <source>The lab&apos;s logs are on this machine&apos;s own disk, which is never filled.</source>
        <translation>Die Logs des Labors liegen auf der Platte dieses Rechners, und die wird nie gefüllt.</translation>
    </message>
    <message>
        <source>Run &quot;brokerdrill lab reset --log-dirs 2&quot; first; the lab&apos;s data will be lost.</source>
        <translation>Führen Sie zuerst „brokerdrill lab reset --log-dirs 2“ aus; die Daten des Labors gehen verloren.</translation>
    </message>
    <message>
        <source>Give the broker&apos;s logs a file system of their own, or choose disk-error.</source>
        <translation>Geben Sie den Logs des Brokers ein eigenes Dateisystem, oder wählen Sie disk-error.</translation>
    </message>
    <message>
        <source>%1 is on the file system that its host runs from.</source>
        <translation>%1 liegt auf dem Dateisystem, von dem der Host läuft.</translation>
    </message>
    <message>
        <source>%1 is on %2, whose space others may share.</source>
        <translation>%1 liegt auf %2, dessen Platz andere mitbenutzen können.</translation>
    </message>
    <message>
        <source>%1 shares its file system with another node&apos;s data, in %2.</source>
        <translation>%1 teilt sein Dateisystem mit den Daten eines anderen Knotens in %2.</translation>
    </message>
    <message>
        <source>Fill the disk</source>
        <translation>Platte füllen</translation>
    </message>
    <message>
        <source>out of space</source>
        <translation>ohne Speicherplatz</translation>
    </message>
    <message>
        <source>Fill the disk of %1</source>
        <translation>Platte füllen: %1</translation>
    </message>
    <message>
        <source>Free the disk of %1</source>
        <translation>Platte freigeben: %1</translation>
    </message>
    <message>
        <source>One file takes all the room that a log folder has. At its next write, the broker takes that folder offline, or exits if it has no other.</source>
        <translation>Eine Datei belegt den ganzen Platz eines Log-Ordners. Beim nächsten Schreiben nimmt der Broker den Ordner offline oder beendet sich, wenn er keinen anderen hat.</translation>
    </message>
    <message>
        <source>Cut the power (lab only)</source>
        <translation>Strom abschalten (nur Labor)</translation>
    </message>
    <message>
        <source>without power</source>
        <translation>ohne Strom</translation>
    </message>
    <message>
        <source>Cut the power of %1</source>
        <translation>Strom abschalten: %1</translation>
    </message>
    <message>
        <source>The broker dies, and loses the newest records, which were still in the page cache.</source>
        <translation>Der Broker stirbt und verliert die neuesten Datensätze, die noch im Page-Cache waren.</translation>
    </message>
    <message>
        <source>Unflushed</source>
        <translation>Noch nicht auf der Platte</translation>
    </message>
    <message>
        <source>Wipe the disk (lab only)</source>
        <translation>Platte löschen (nur Labor)</translation>
    </message>
    <message>
        <source>wiped</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>Wipe the disk of %1</source>
        <translation>Platte löschen: %1</translation>
    </message>
    <message>
        <source>The broker dies, and comes back with empty log folders. It must copy everything from the others.</source>
        <translation>Der Broker stirbt und kommt mit leeren Log-Ordnern zurück. Er muss alles von den anderen kopieren.</translation>
    </message>
    <message>
        <source>The log folders of node %1 are inside a container.</source>
        <translation>Die Log-Ordner von Knoten %1 liegen in einem Container.</translation>
    </message>
    <message>
        <source>Choose another fault, or break the volume with the fault &quot;command&quot;.</source>
        <translation>Wählen Sie eine andere Störung, oder stören Sie das Volume mit der Störung „command“.</translation>
    </message>
    <message>
        <source>Node %1 has no log folder.</source>
        <translation>Knoten %1 hat keinen Log-Ordner.</translation>
    </message>
    <message>
        <source>Aim this fault at a broker.</source>
        <translation>Richten Sie diese Störung auf einen Broker.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Node %1 has no log folder %2.</source>
        <translation>Knoten %1 hat keinen Log-Ordner %2.</translation>
    </message>
    <message>
        <source>It has %1 online.</source>
        <translation>Online sind %1.</translation>
    </message>
    <message>
        <source>The undo restarts the broker: Kafka takes a log folder back in no other way.</source>
        <translation>Die Rücknahme startet den Broker neu: Anders nimmt Kafka einen Log-Ordner nicht wieder an.</translation>
    </message>
    <message>
        <source>It destroys data. Try it with &quot;brokerdrill lab up&quot;.</source>
        <translation>Sie zerstört Daten. Probieren Sie sie mit „brokerdrill lab up“ aus.</translation>
    </message>
    <message>
        <source>It was not measured in this run, or in none of the earlier ones.</source>
        <translation>Das wurde in diesem Lauf nicht gemessen, oder in keinem der früheren.</translation>
    </message>
    <message>
        <source>Now %1. Earlier from %2 to %3, so the limit is %4.</source>
        <translation>Jetzt %1. Früher von %2 bis %3, die Grenze ist also %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are runs of different drills.</source>
        <translation>„%1“ und „%2“ sind Läufe verschiedener Übungen.</translation>
    </message>
    <message>
        <source>Name earlier runs of one drill, and the latest last.</source>
        <translation>Nennen Sie frühere Läufe einer Übung, und den neuesten zuletzt.</translation>
    </message>
    <message>
        <source>The latest run is conclusive</source>
        <translation>Der neueste Lauf ist aussagekräftig</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>Der rollierende Neustart</translation>
    </message>
    <message>
        <source>It took %1 in all. Longest stall, up to the return of the preferred leaders: %2.</source>
        <translation>Er dauerte insgesamt %1. Längster Stillstand, bis zur Rückkehr der bevorzugten Leader: %2.</translation>
    </message>
    <message>
        <source>It did not get to its end.</source>
        <translation>Er kam nicht bis zum Ende.</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>Herunterfahren</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Catch-up</source>
        <translation>Aufholen</translation>
    </message>
    <message>
        <source>Longest stall</source>
        <translation>Längster Stillstand</translation>
    </message>
    <message>
        <source>A clean restart is what happens most often, and should cost clients next to nothing.</source>
        <translation>Ein sauberer Neustart kommt am häufigsten vor und sollte Clients fast nichts kosten.</translation>
    </message>
    <message>
        <source>Of all brokers, this one&apos;s loss stops the most.</source>
        <translation>Von allen Brokern stoppt der Ausfall dieses einen am meisten.</translation>
    </message>
    <message>
        <source>No broker leads more partitions, so no crash stalls more writes.</source>
        <translation>Kein Broker führt mehr Partitionen, also hält kein Absturz mehr Schreibvorgänge auf.</translation>
    </message>
    <message>
        <source>Of all zones, this one&apos;s loss does the most.</source>
        <translation>Von allen Zonen bewirkt der Ausfall dieser am meisten.</translation>
    </message>
    <message>
        <source>Clients should not notice when the controller fails.</source>
        <translation>Clients sollten nicht bemerken, wenn der Controller ausfällt.</translation>
    </message>
    <message>
        <source>A broker that goes silent closes no connection, so each client finds out by its own timeout.</source>
        <translation>Ein verstummter Broker schließt keine Verbindung, also merkt es jeder Client erst durch seinen eigenen Timeout.</translation>
    </message>
    <message>
        <source>A frozen broker, as in a long garbage collection, comes back believing that it still leads.</source>
        <translation>Ein eingefrorener Broker, etwa bei einer langen Garbage Collection, kommt zurück und hält sich noch für den Leader.</translation>
    </message>
    <message>
        <source>Each broker holds other partitions and groups.</source>
        <translation>Jeder Broker hält andere Partitionen und Gruppen.</translation>
    </message>
    <message>
        <source>Predicted to move: %1. Predicted to stop: %2</source>
        <translation>Wechselt voraussichtlich: %1. Stoppt voraussichtlich: %2</translation>
    </message>
    <message>
        <source>The metadata version could not be raised: %1.</source>
        <translation>Die Metadatenversion ließ sich nicht anheben: %1.</translation>
    </message>
    <message>
        <source>an upgrade must take in the controllers too.</source>
        <translation>ein Upgrade muss auch die Controller umfassen.</translation>
    </message>
    <message>
        <source>Write &quot;roll: all&quot;.</source>
        <translation>Schreiben Sie „roll: all“.</translation>
    </message>
    <message>
        <source>Restart the brokers, a zone at a time.</source>
        <translation>Die Broker neu starten, Zone für Zone.</translation>
    </message>
    <message>
        <source>Restart all nodes, a zone at a time.</source>
        <translation>Alle Knoten neu starten, Zone für Zone.</translation>
    </message>
    <message>
        <source>Restart the brokers, one at a time.</source>
        <translation>Die Broker neu starten, einen nach dem anderen.</translation>
    </message>
    <message>
        <source>Restart all nodes, one at a time.</source>
        <translation>Alle Knoten neu starten, einen nach dem anderen.</translation>
    </message>
    <message>
        <source>Each comes back as Kafka %1.</source>
        <translation>Jeder kommt als Kafka %1 zurück.</translation>
    </message>
    <message>
        <source>nodes restarted</source>
        <translation>neu gestartete Knoten</translation>
    </message>
    <message>
        <source>time for the roll</source>
        <translation>Dauer des rollierenden Neustarts</translation>
    </message>
    <message>
        <source>level of the metadata version before</source>
        <translation>Stufe der Metadatenversion vorher</translation>
    </message>
    <message>
        <source>level of the metadata version after</source>
        <translation>Stufe der Metadatenversion nachher</translation>
    </message>
</context>
<context>
    <name>bd::TimelinePanel</name>
    <message>
        <source>Producer</source>
        <translation>Producer</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Follow live</source>
        <translation>Live folgen</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Drag or scroll to zoom · Shift-drag to pan · the cursor moves the map</source>
        <translation>Ziehen oder Scrollen zoomt · Umschalt+Ziehen verschiebt · die Karte folgt dem Cursor</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Saves the timeline as it is on screen</source>
        <translation>Speichert die Zeitleiste so, wie sie angezeigt wird</translation>
    </message>
    <message>
        <source>Partition %1 (automatic)</source>
        <translation>Partition %1 (automatisch)</translation>
    </message>
    <message>
        <source>Partition %1 (hit hardest)</source>
        <translation>Partition %1 (meistbetroffen)</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partition %1</translation>
    </message>
</context>
<context>
    <name>bd::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, plus and minus zoom, Home shows the whole run, End follows it.</source>
        <translation>Pfeiltasten bewegen den Cursor, Plus und Minus zoomen, Pos1 zeigt den ganzen Lauf, Ende folgt ihm.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Lag of %1</source>
        <translation>Lag von %1</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>median %1, max %2</source>
        <translation>Median %1, max. %2</translation>
    </message>
    <message>
        <source>Errors/s</source>
        <translation>Fehler/s</translation>
    </message>
    <message>
        <source>%1 rejected, %2 unknown</source>
        <translation>%1 abgelehnt, %2 unbekannt</translation>
    </message>
</context>
<context>
    <name>bd::TrialForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Billing on trial</source>
        <translation>Abrechnung in der Prüfung</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Input topic</source>
        <translation>Eingabe-Topic</translation>
    </message>
    <message>
        <source>Output topic</source>
        <translation>Ausgabe-Topic</translation>
    </message>
    <message>
        <source>Or a sink</source>
        <translation>Oder eine Senke</translation>
    </message>
    <message>
        <source>Make these topics for the run, and remove them after it</source>
        <translation>Diese Topics für den Lauf anlegen und danach entfernen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Duplicates are fine: it promises at-least-once</source>
        <translation>Duplikate sind in Ordnung: Sie verspricht at-least-once</translation>
    </message>
    <message>
        <source>Put an application on trial</source>
        <translation>Eine Anwendung auf die Probe stellen</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source> records/s</source>
        <translation> Datensätze/s</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>{bootstrap}, {topic:NAME} and {group} become the run&apos;s own. Leave the command empty for an application that is already running.</source>
        <translation>{bootstrap}, {topic:NAME} und {group} werden zu denen des Laufs. Lassen Sie den Befehl leer, wenn die Anwendung schon läuft.</translation>
    </message>
    <message>
        <source>{id} becomes each record&apos;s id, of 15 digits. The application must pass it on.</source>
        <translation>{id} wird zur ID jedes Datensatzes, mit 15 Ziffern. Die Anwendung muss sie weitergeben.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>A trial writes records to your application&apos;s input, breaks Kafka and the application in seven ways, and looks for each record in its output.</source>
        <translation>Eine Prüfung schreibt Datensätze in die Eingabe Ihrer Anwendung, stört Kafka und die Anwendung auf sieben Arten und sucht jeden Datensatz in ihrer Ausgabe.</translation>
    </message>
    <message>
        <source>Save the trial</source>
        <translation>Die Prüfung speichern</translation>
    </message>
    <message>
        <source>Drills (*.yaml *.yml)</source>
        <translation>Übungen (*.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>bd::WatchDialog</name>
    <message>
        <source>Your topics and groups</source>
        <translation>Ihre Topics und Gruppen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>find a topic or group</source>
        <translation>Topic oder Gruppe suchen</translation>
    </message>
    <message>
        <source>Stop rules</source>
        <translation>Stoppregeln</translation>
    </message>
    <message>
        <source>When one fires, every fault is healed at once, and the run fails.</source>
        <translation>Löst eine aus, wird jede Störung sofort behoben, und der Lauf gilt als nicht bestanden.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Watch these</source>
        <translation>Diese beobachten</translation>
    </message>
    <message>
        <source>A run records the outages of every topic and group. For those that you pick, it also measures progress and lag, and offers their leaders and coordinators as targets. Nothing is written to them.</source>
        <translation>Ein Lauf zeichnet die Ausfälle aller Topics und Gruppen auf. Für die gewählten misst er auch Fortschritt und Lag und bietet ihre Leader und Koordinatoren als Ziele an. In sie wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>At most %1 can be watched. Untick another first.</source>
        <translation>Höchstens %1 lassen sich beobachten. Wählen Sie zuerst einen anderen Eintrag ab.</translation>
    </message>
    <message>
        <source>This cluster has no topic or group yet.</source>
        <translation>Dieser Cluster hat noch kein Topic und keine Gruppe.</translation>
    </message>
    <message>
        <source>Pick a topic or a group on the left.</source>
        <translation>Wählen Sie links ein Topic oder eine Gruppe.</translation>
    </message>
    <message>
        <source>No progress for over</source>
        <translation>Ohne Fortschritt über</translation>
    </message>
    <message>
        <source>Lag above</source>
        <translation>Lag über</translation>
    </message>
    <message>
        <source>no rule</source>
        <translation>keine Regel</translation>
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
        <translation>Übungscluster öffnen</translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation>Mit Cluster verbinden…</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>Andere Datei öffnen…</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Real Apache Kafka: three brokers and a controller, on a private network inside this machine. Nothing that you do to it reaches anything else.</source>
        <translation>Echtes Apache Kafka: drei Broker und ein Controller in einem privaten Netz auf diesem Rechner. Nichts, was Sie damit tun, dringt nach außen.</translation>
    </message>
    <message>
        <source>Your own cluster</source>
        <translation>Ihr eigener Cluster</translation>
    </message>
    <message>
        <source>Find it in Docker, or give one address or a client.properties. See its roles and weak points before any fault.</source>
        <translation>Finden Sie ihn in Docker, oder geben Sie eine Adresse oder eine client.properties an. Sehen Sie seine Rollen und Schwachstellen vor jeder Störung.</translation>
    </message>
    <message>
        <source>Recorded lessons</source>
        <translation>Aufgezeichnete Lektionen</translation>
    </message>
    <message>
        <source>Real runs to replay step by step. They need no Java and no cluster.</source>
        <translation>Echte Läufe, Schritt für Schritt abspielbar. Sie brauchen weder Java noch Cluster.</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Letzte Läufe</translation>
    </message>
    <message>
        <source>Break Kafka on purpose</source>
        <translation>Kafka mit Absicht stören</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>nur lesen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>None yet. Every run is recorded, and can be replayed with no cluster.</source>
        <translation>Noch keine. Jeder Lauf wird aufgezeichnet und lässt sich ohne Cluster abspielen.</translation>
    </message>
</context>
<context>
    <name>bd::Workbench</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Type a note, and press Enter</source>
        <translation>Notiz tippen, Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>Bereitschaft</translation>
    </message>
    <message>
        <source>Inject a fault</source>
        <translation>Störung auslösen</translation>
    </message>
    <message>
        <source>Hands on</source>
        <translation>Praxis</translation>
    </message>
</context>
</TS>
