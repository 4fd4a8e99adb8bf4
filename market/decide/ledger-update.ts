import type { Snapshot } from '../../contract/published/skill.schema.ts';
import type { CommandEffect, Fact, LedgerEntry, RevisionEntry } from '../../contract/store/ledger.schema.ts';
import type { Reason } from '../../contract/store/reasons.ts';
import type { StoredComment, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Person } from '../../contract/thread.ts';
import { chained } from '../ledger/chain.ts';
import type { Objects } from '../ledger/objects.ts';
import { apply, type Standing } from '../ledger/standing.ts';
import type { Words } from '../ledger/words.ts';
import type { Intake } from '../thread/intake/intake.ts';
import type { PostCache } from '../thread/post-cache.ts';
import { type Material, materialOf, type Posts, revisionFor } from '../thread/revision/sources.ts';

export interface Refused {
  reason: Reason;
  details?: string[];
}

/** What a command comes to. `about` is the revision that it was about, if it was about one. */
export type Ruling = Refused | { effect: CommandEffect; about?: Revision };

export interface Revision {
  revision: number;
  material: Material;
}

/** One comment's author and standing, as a command in it sees them. */
export interface CommandContext {
  update: LedgerUpdate;
  comment: StoredComment;
  by: Person;
  maintainer: boolean;
  /** Neither a maintainer nor the originator. */
  stranger: boolean;
  /** The comment is flagged, so none of its words may be kept for showing. */
  withheld: boolean;
}

export interface UpdateInput {
  identity: Pick<ThreadRecord, 'id' | 'name'>;
  previous: ThreadRecord | undefined;
  /** What the previous ledger adds up to. Deciding brings it up to date, in place. */
  standing: Standing;
  intake: Intake;
  /** Of a change since `previous`. It goes with the first revision that this run records. */
  undated?: RevisionEntry['undated'];
  reader: PostCache;
  objects: Objects;
  /** Of the discussions that commands name, those that are in the market. */
  skills: ReadonlySet<number>;
  /** By address, the files of each package that was fetched again for an acceptance. Null if they differ now. */
  refetched: ReadonlyMap<string, ReadonlyMap<string, Uint8Array> | null>;
}

/** One run's judging of one thread: the ledger as it grows, and the thread as it stood at each comment. */
export class LedgerUpdate {
  readonly input: UpdateInput;
  readonly ledger: LedgerEntry[];
  readonly words: Words;
  readonly standing: Standing;
  /** The revisions that an earlier run recorded, which alone can pin a command. */
  readonly pinnable: ReadonlySet<number>;
  /** Revisions of format 1 whose folder no earlier run recorded, so that nobody can have seen it. */
  readonly unseenFolders: ReadonlySet<number>;
  /** Set once an entitled `adopt` or `drop` is refused: what follows may have counted on it. */
  adoptionRefused = false;

  constructor(input: UpdateInput) {
    this.input = input;
    this.ledger = [...(input.previous?.ledger ?? [])];
    this.words = { ...input.previous?.words };
    this.standing = input.standing;
    this.pinnable = new Set(this.standing.revisions.map(({ revision }) => revision));
    this.unseenFolders = new Set(
      this.standing.revisions.flatMap(({ revision, sources }) => (sources.packages ? [] : revision)),
    );
  }

  record(fact: Fact): void {
    this.ledger.push(chained(this.ledger, fact));
    apply(this.standing, fact);
  }

  /** The thread up to and including `comment`. */
  postsUpTo(comment: StoredComment): Posts {
    const { intake } = this.input;
    return { ...intake, comments: intake.comments.slice(0, intake.comments.indexOf(comment) + 1) };
  }

  /** The number is only a forecast until `pin` records it. */
  revisionOf(posts: Posts): Revision {
    const material = materialOf(posts, this.standing, this.input.objects);
    return { material, revision: revisionFor(material.sources, this.standing).revision };
  }

  pin({ revision, material: { sources, at } }: Revision): void {
    const { recorded } = revisionFor(sources, this.standing);
    const undated = this.standing.revisions.length === this.pinnable.size && this.input.undated;
    if (!recorded) this.record({ kind: 'revision', revision, sources, at, ...(undated && { undated }) });
    else if (!recorded.sources.packages)
      this.record({ kind: 'folder', revision, packages: sources.packages, at });
  }

  /** The accepted snapshot, if it is of this revision: accepted text is never drafted again. */
  frozen(revision: number): Snapshot | null {
    const { acceptance } = this.standing;
    const isFrozen = acceptance?.revision === revision && !acceptance.version.imported;
    return isFrozen ? this.input.objects.snapshot(acceptance.version.snapshot) : null;
  }
}
