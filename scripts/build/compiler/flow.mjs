// What each component of each GLSL variable holds, as the code branches and loops. A component is a `slot`.

export class Flow {
  /** The value in each slot. Nothing after a `break` or a `return`, where no code runs. */
  held = new Map();

  constructor(code) {
    this.code = code;
  }

  /** Ends this path, with a jump if it needs one. `join` later says where it goes on. */
  leave(exits, jump) {
    if (this.held) exits.push({ held: this.held, line: this.code.line(jump) });
    this.held = undefined;
  }

  /** Goes on after a statement, from all the paths that left it. A slot in which they differ gets a variable. */
  join(statement, exits, slots) {
    const { code } = this;
    this.held = exits.length ? new Map() : undefined;
    for (const slot of exits.length ? slots : []) {
      const values = exits.map(({ held }) => held.get(slot) ?? code.constant(0));
      const isSettled = values.every((value) => value === values[0]) && code.canSee(values[0]);
      const value = isSettled ? values[0] : code.variable(statement);
      if (!isSettled) exits.forEach(({ line }, at) => code.assign(line, value, values[at]));
      this.held.set(slot, value);
    }
  }

  /** @param keepsNew variables that a branch declares outlast it, as with `#ifdef` */
  branch(test, writeThen, writeElse, keepsNew = false) {
    if ('value' in test) return (test.value ? writeThen : writeElse)();
    const [before, statement, exits] = [this.held, this.code.statement(), []];
    for (const [head, write] of [
      ['if ($0)', writeThen],
      ['else', writeElse],
    ]) {
      this.held = new Map(before);
      this.code.open(statement, head, [test], () => {
        write();
        this.leave(exits);
      });
    }
    const maps = keepsNew ? exits.map(({ held }) => held) : [before];
    return this.join(statement, exits, new Set(maps.flatMap((held) => [...held.keys()])));
  }

  /** Code that can be left early. `write` is given the function that does so. */
  block(write) {
    const { code } = this;
    const [slots, statement, exits, label] = [[...this.held.keys()], code.statement(), [], code.name()];
    code.open(statement, `${label}:`, [], () => {
      write(() => this.leave(exits, `break ${label};`));
      this.leave(exits);
    });
    this.join(statement, exits, slots);
  }

  /** Writes the loop again until it is known which slots change from one turn to the next. */
  loop(write, changing = new Set()) {
    const { code } = this;
    const before = this.held;
    const [statement, exits, label] = [code.statement(), [], code.name()];
    const variables = new Map([...changing].map((slot) => [slot, code.variable(statement)]));
    const entry = code.open(statement, '', [], () => code.line());
    const changed = code.open(statement, `${label}: for (;;)`, [], () => {
      this.held = new Map(before);
      for (const [slot, variable] of variables) {
        code.assign(entry, variable, before.get(slot));
        // A copy, so that the end of the turn can set the variables in any order.
        this.held.set(slot, code.compute('$0', [variable], true));
      }
      write(() => this.leave(exits, `break ${label};`));
      const end = code.line();
      const { held } = this;
      if (!held) return [];
      for (const [slot, variable] of variables) code.assign(end, variable, held.get(slot));
      return [...before.keys()].filter((slot) => !changing.has(slot) && held.get(slot) !== before.get(slot));
    });
    if (!changed.length) return this.join(statement, exits, before.keys());
    code.block.items.pop();
    this.held = before;
    return this.loop(write, new Set([...changing, ...changed]));
  }
}
