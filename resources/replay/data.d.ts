// What core/report/replay_data.cpp writes. Times are milliseconds; positions and heights run from 0 to 1.

interface Cell { text: string; tone: string }
interface Mark { at: number; label: string }
interface Box { node: number; title: string; lines: Cell[]; badges: Cell[]; underFault: boolean }
interface Span { kind: string; from: number; to: number; label: string }

interface Strip {
    node: number; leader: boolean; inSync: boolean; answering: boolean; follows: boolean;
    role: Cell; state: Cell; remark: Cell; end: string; spans: Span[];
}

interface Logs { title: string; strips: Strip[]; watermark: Mark | null; offsets: Mark[]; notches: number[]; scale: string }

interface Flow {
    kind: "write" | "copy" | "read" | "heartbeat";
    state: "moving" | "still" | "impaired" | "broken";
    kindName: string; stateName: string; broker: number; follower: number; log: number;
}

interface Moment {
    at: number; clock: string; headline: Cell;
    alarm: { number: string; headline: string; detail: string; tone: string } | null;
    guide: { step: number; label: string; text: string; why: string };
    producers: Box[]; brokers: Box[]; consumers: Box[]; controller: Box | null;
    logs: Logs[]; flows: Flow[]; lit: string[];
}

interface Segment { from: number; to: number; label: string; brief: string; tone: string; strong: boolean }

interface Replay {
    length: number;
    stops: number[];
    steps: { step: number; at: number; text: string }[];
    /** With no prediction, and then with each. */
    judgements: { outcome: Cell; marks: Cell[][] }[];
    bands: Segment[];
    lanes: { name: string; segments: Segment[] }[];
    latency: { columns: { from: number; to: number; median: number; max: number; errors: boolean }[]; grid: Mark[] };
    moments: Moment[];
}
