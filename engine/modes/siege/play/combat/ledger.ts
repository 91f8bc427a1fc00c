import { type Big, big } from 'rollforge';
import type { State } from '../../schema/state.ts';

/** Any number of sums below this stays a plain number. */
const LARGE = 1e280;

class Account {
  readonly source: string;
  sum = 0.5;
  isOpen = false;

  constructor(source: string) {
    this.source = source;
  }
}

/** Adds up a tick's damage for each card, which is far quicker than adding each hit to the run's tally. */
export class Ledger {
  private readonly tally: State['tally'];
  private readonly accounts = new Map<string, Account>();
  private readonly open: Account[] = [];
  private openCount = 0;
  private last = new Account('');

  constructor(tally: State['tally']) {
    this.tally = tally;
  }

  add(source: string, amount: Big): void {
    if (typeof amount === 'number' && amount < LARGE) this.accountOf(source).sum += amount;
    else this.post(source, amount);
  }

  /** Ends each tick and each command. */
  settle(): void {
    for (let index = 0; index < this.openCount; index++) {
      const account = this.open[index];
      account.isOpen = false;
      this.post(account.source, account.sum);
    }
    this.openCount = 0;
  }

  private accountOf(source: string): Account {
    return this.last.source === source && this.last.isOpen ? this.last : this.turnTo(source);
  }

  private turnTo(source: string): Account {
    let account = this.accounts.get(source);
    if (!account) {
      account = new Account(source);
      this.accounts.set(source, account);
    }
    if (!account.isOpen) {
      account.isOpen = true;
      account.sum = 0;
      this.open[this.openCount++] = account;
    }
    this.last = account;
    return account;
  }

  private post(source: string, amount: Big): void {
    const before = this.tally.damage[source];
    if (before !== undefined) this.tally.damage[source] = big.add(before, amount);
  }
}
