// Scalar JavaScript as it is being written: values in nested blocks. It folds constants, shares what is computed twice,
// moves what no pixel changes to the start, and leaves out what nothing uses.

/** A value is `form` with `$0`, `$1` and so on standing for its arguments. */
const fill = (form, texts) => form.replace(/\$(\d)/g, (_, at) => texts[at]);

const literalOf = (value) => (value < 0 ? `(${value})` : String(value));

const isWithin = (block, outer) => Boolean(block) && (block === outer || isWithin(block.parent, outer));

export class Code {
  /** Runs once for each row. */
  start = { items: [] };
  /** Runs for each pixel. */
  body = { items: [], parent: this.start };
  /** Where new values go. */
  block = this.body;
  row = { name: 'y', block: this.start };
  column = { name: 'x', block: this.body };
  #count = 0;
  #known = new Map();

  name() {
    return `v${this.#count++}`;
  }

  constant(value) {
    const key = `${value}`;
    if (!/^(-?\d|true|false)/.test(key)) throw new Error(`a constant comes to ${key}`);
    if (!this.#known.has(key)) this.#known.set(key, { name: literalOf(value), value, block: this.start });
    return this.#known.get(key);
  }

  /** @param pinned it is worked out just here, and not where it is used */
  compute(form, args, pinned = false) {
    if (args.length && args.every((arg) => 'value' in arg)) {
      const names = Object.getOwnPropertyNames(Math);
      const texts = args.map(({ name }) => name);
      const evaluate = new Function(...names, `return ${fill(form, texts)}`);
      return this.constant(evaluate(...names.map((name) => Math[name])));
    }
    const key = fill(
      form,
      args.map(({ name }) => name),
    );
    const known = this.#known.get(key);
    if (known && this.canSee(known)) return known;
    const block = args.every((arg) => this.isUniform(arg)) ? this.start : this.block;
    const value = { name: this.name(), form, args, block, pinned };
    block.items.push(value);
    this.#known.set(key, value);
    return value;
  }

  // An engine compiles for the branches and the kinds of number that it has seen so far, and starts again at each
  // surprise, which would be most of a cold picture's time. These two methods leave it none.

  /** Has a value worked out whether or not a branch needs it. */
  eager(value) {
    if (value.form) value.pinned = true;
    return value;
  }

  /** The same number, which the engine takes for a fraction even when it is whole. */
  asFraction(value) {
    return this.compute('$0 + $1', [value, this.compute('($0 + 0.5) * 0', [this.row])]);
  }

  isUniform(value) {
    return value.block === this.start;
  }

  canSee(value) {
    return isWithin(this.block, value.block);
  }

  /** A variable that several paths set. It is declared before the statement that holds those. */
  variable(statement) {
    const variable = { name: this.name(), block: this.block, sources: [] };
    statement.variables.push(variable);
    return variable;
  }

  /** A statement with blocks in it, which `open` adds. */
  statement() {
    const statement = { variables: [], parts: [] };
    this.block.items.push(statement);
    return statement;
  }

  /** Adds `head { … }` to a statement, and has `write` fill it. */
  open(statement, head, args, write) {
    const outer = this.block;
    this.block = { items: [], parent: outer };
    statement.parts.push({ head, args, block: this.block });
    try {
      return write();
    } finally {
      this.block = outer;
    }
  }

  /** Adds a line that always stays. Variables can be set just before it, by `assign`. */
  line(text = '', args = []) {
    const line = { text, args, sets: [] };
    this.block.items.push(line);
    return line;
  }

  assign(line, variable, value) {
    line.sets.push({ variable, value });
    variable.sources.push(value);
  }

  /** Returns the two blocks as text. */
  print() {
    const uses = new Map();
    const use = (value) => {
      uses.set(value, (uses.get(value) ?? 0) + 1);
      if (uses.get(value) > 1) return;
      value.sources?.forEach(use);
      if (value.form) useIn(value.form, value.args);
    };
    const useIn = (form, args) => fill(form, new Proxy(args, { get: (_, at) => use(args[at]) }));
    const visit = ({ items }) => {
      for (const { text, args, parts = [] } of items) {
        if (text) useIn(text, args);
        for (const part of parts) {
          useIn(part.head, part.args);
          visit(part.block);
        }
      }
    };
    visit(this.body);

    function printBlock(block) {
      const printed = [];
      const waiting = new Set();
      const textOf = (value) => (waiting.delete(value) ? `(${textIn(value.form, value.args)})` : value.name);
      const textIn = (form, args) => fill(form, new Proxy(args, { get: (_, at) => textOf(args[at]) }));
      // Last first, so that a value with one use in its own block can be written there.
      for (const item of block.items)
        if (item.form && !item.pinned && uses.get(item) === 1) waiting.add(item);
      const mayInline = new Set(waiting);
      for (const item of block.items.toReversed()) {
        if (item.parts) {
          const names = item.variables.filter((variable) => uses.has(variable)).map(({ name }) => name);
          const parts = item.parts.map(
            (part) => `${textIn(part.head, part.args)} {\n${printBlock(part.block)}\n}`,
          );
          printed.push([...(names.length ? [`let ${names.join(', ')};`] : []), ...parts].join('\n'));
        } else if (item.sets) {
          const sets = item.sets.filter(({ variable }) => uses.has(variable));
          const assignments = sets.map(({ variable, value }) => `${variable.name} = ${textOf(value)};`);
          printed.push([...assignments, textIn(item.text, item.args)].join('\n'));
        } else if (uses.has(item) && (waiting.delete(item) || !mayInline.has(item))) {
          printed.push(`let ${item.name} = ${textIn(item.form, item.args)};`);
        }
      }
      return printed.reverse().filter(Boolean).join('\n');
    }
    return { start: printBlock(this.start), body: printBlock(this.body) };
  }
}
