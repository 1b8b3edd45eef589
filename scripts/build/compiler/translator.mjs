// Walks a shader's syntax tree, and writes scalar code for it. Every call is inlined.
import { Flow } from './flow.mjs';
import { operationsOn } from './operations.mjs';
import { BOOL, element, expectType, fail, field, FLOAT, INT, TYPES, VOID } from './types.mjs';

const MOST_UNROLLED = 16;

function* nodesIn(node) {
  if (node?.type) yield node;
  for (const child of typeof node === 'object' && node ? Object.values(node) : []) yield* nodesIn(child);
}

const has = (tree, test) => [...nodesIn(tree)].some(test);
const tokensOf = (qualifiers) => (qualifiers ?? []).map(({ token }) => token);
const stepsOf = (node) => (node.type === 'postfix' ? [node.expression, ...stepsOf(node.postfix)] : [node]);

/** A variable is a typed value whose parts are slots. `Flow` knows what they hold. */
export class Translator {
  #types = new Map(TYPES);
  #functions = new Map();
  #globals = new Map();
  #scopes = [this.#globals];
  /** How to leave the innermost loop and function. */
  #ways = {};

  /** @param input gives the value of a uniform, a varying or a name that may be defined */
  constructor(code, input) {
    Object.assign(this, { code, input, flow: new Flow(code), operations: operationsOn(code) });
  }

  /** Returns the four channels of the pixel. */
  translate(program) {
    const color = this.#declare('gl_FragColor', TYPES.get('vec4'));
    this.#statements(program);
    this.#inline(this.#functions.get('main()') ?? fail('there is no main()'), []);
    return this.#read(color).parts;
  }

  #typeOf({ specifier, quantifier }) {
    if (quantifier) fail('arrays are not known');
    if (specifier.type === 'struct') return this.#struct(specifier);
    const name = specifier.token ?? specifier.identifier;
    return this.#types.get(name) ?? fail(`the type ${name} is not known`);
  }

  #struct({ typeName, declarations }) {
    const type = { name: typeName.identifier, size: 0, fields: new Map() };
    for (const { declaration } of declarations) {
      for (const { identifier, quantifier } of declaration.declarations) {
        const own = this.#typeOf({
          ...declaration.specified_type.specifier,
          ...(quantifier && { quantifier }),
        });
        type.fields.set(identifier.identifier, { type: own, at: type.size });
        type.size += own.size;
      }
    }
    this.#types.set(type.name, type);
    return type;
  }

  /** Both sides of an `#ifdef` may declare one name. */
  #declare(name, type, value) {
    const scope = this.#scopes.at(-1);
    const variable = scope.get(name) ?? { type, parts: Array.from({ length: type.size }, () => ({})) };
    scope.set(name, expectType(variable, type));
    this.#write(variable, value ?? { type, parts: variable.parts.map(() => this.code.constant(0)) });
    return variable;
  }

  #read({ type, parts }) {
    return { type, parts: parts.map((slot) => this.flow.held.get(slot)) };
  }

  #write(variable, value) {
    expectType(value, variable.type).parts.forEach((part, at) =>
      this.flow.held.set(variable.parts[at], part),
    );
    return value;
  }

  #scoped(write, scopes = this.#scopes, ways = {}) {
    const before = [this.#scopes, this.#ways];
    [this.#scopes, this.#ways] = [[...scopes, new Map()], { ...this.#ways, ...ways }];
    write();
    for (const { parts } of this.#scopes.at(-1).values())
      for (const slot of parts) this.flow.held?.delete(slot);
    [this.#scopes, this.#ways] = before;
  }

  #statements(list) {
    for (let at = 0; at < list.length && this.flow.held; at++) {
      if (list[at].type !== 'preprocessor') this.#statement(list[at]);
      else at = this.#conditional(list, at);
    }
  }

  /** A variant of the shader is a branch on a uniform. Returns the place of its `#endif`. */
  #conditional(list, start) {
    const { line } = list[start];
    const [, name, least = 0] = /^#ifdef (\w+)$/.exec(line) ?? /^#if (\w+) > (\d+)$/.exec(line) ?? [];
    const end = list.findIndex((node, at) => at > start && node.line === '#endif');
    if (!name || end < 0 || this.#scopes.length === 1) fail(`${line} is not known here`);
    const inside = list.slice(start + 1, end);
    const middle = inside.findIndex((node) => node.line === '#else');
    const sides = middle < 0 ? [inside, []] : [inside.slice(0, middle), inside.slice(middle + 1)];
    const test = this.code.compute(`$0 > ${least}`, this.input('uniform', name, FLOAT).parts);
    this.flow.branch(test, ...sides.map((side) => () => this.#statements(side)), true);
    return end;
  }

  #statement(node) {
    const scoped = (inner) => () => inner && this.#scoped(() => this.#statement(inner));
    switch (node.type) {
      case 'declaration_statement':
        return this.#statement(node.declaration);
      case 'precision':
      case 'function_prototype':
        return undefined;
      case 'declarator_list':
        return this.#declarations(node);
      case 'function':
        return this.#define(node);
      case 'compound_statement':
        return this.#scoped(() => this.#statements(node.statements));
      case 'expression_statement':
        return this.#effect(node.expression);
      case 'if_statement':
        return this.flow.branch(this.#test(node.condition), scoped(node.body), scoped(node.else?.[1]));
      case 'for_statement':
        return this.#scoped(() => this.#loop(node));
      case 'break_statement':
        return (this.#ways.break ?? fail('this break is not known'))();
      case 'return_statement':
        return this.#ways.return(node.expression ? this.#value(node.expression) : { type: VOID, parts: [] });
      default:
        return fail(`a ${node.type} is not known`);
    }
  }

  #declarations({ specified_type: { qualifiers, specifier }, declarations }) {
    const type = this.#typeOf(specifier);
    const [kind] = tokensOf(qualifiers).filter((token) => !/^(const|highp)$/.test(token));
    for (const { identifier, quantifier, initializer } of declarations) {
      const name = identifier.identifier;
      if (quantifier) fail('arrays are not known');
      // `highp` marks a value whose rounding settles ties, so the CPU must round it as a GPU does.
      const { operations } = this;
      if (tokensOf(qualifiers).includes('highp')) this.operations = operationsOn(this.code, true);
      const value = kind ? this.input(kind, name, type) : initializer && this.#value(initializer);
      this.operations = operations;
      this.#declare(name, type, value);
    }
  }

  #define({ prototype: { header, parameters }, body }) {
    const typed = (parameters ?? []).map(({ identifier, specifier, quantifier, qualifier }) => ({
      name: identifier.identifier,
      type: this.#typeOf({ ...specifier, ...(quantifier && { quantifier }) }),
      isWritten: tokensOf(qualifier).some((token) => token.endsWith('out')),
    }));
    const signature = `${header.name.identifier}(${typed.map(({ type }) => type.name)})`;
    this.#functions.set(signature, {
      type: this.#typeOf(header.returnType.specifier),
      parameters: typed,
      body,
    });
  }

  #loop({ init, condition, operation, body }) {
    this.#statement(init);
    const counter = init.declarations[0].identifier.identifier;
    const turn = (leave) => {
      this.#scoped(() => this.#statement(body), this.#scopes, { break: leave });
      if (this.flow.held) this.#effect(operation);
    };
    // Components are variables of their own, so a loop that picks among them is written out.
    const picks = has(
      body,
      (node) => node.type === 'quantifier' && has(node, (own) => own.identifier === counter),
    );
    if (picks) {
      for (let turns = 0; this.#test(condition).value ?? fail('this loop has no known end'); turns++) {
        if (turns > MOST_UNROLLED) fail('this loop is too long to write out');
        turn();
      }
      return;
    }
    this.flow.loop((leave) => {
      this.flow.branch(this.#test(condition), () => {}, leave);
      if (this.flow.held) turn(leave);
    });
  }

  #test(node) {
    return expectType(this.#value(node), BOOL).parts[0];
  }

  /** An expression that stands as a statement. Only those may assign. */
  #effect(node) {
    const change = (target, operator, value) =>
      this.#write(target, operator ? this.operations.binary(operator, this.#read(target), value) : value);
    const step = node.postfix?.literal?.[0];
    if (step) {
      const target = this.#variable(node.expression);
      return change(target, step, { type: target.type, parts: [this.code.constant(1)] });
    }
    if (node.type !== 'assignment') return this.#value(node);
    return change(this.#variable(node.left), node.operator.literal.slice(0, -1), this.#value(node.right));
  }

  #variable(node) {
    if (node.type === 'postfix') return this.#select(this.#variable(node.expression), node.postfix);
    if (node.type !== 'identifier') fail(`a ${node.type} cannot be set`);
    const name = node.identifier;
    return this.#scopes.findLast((scope) => scope.has(name))?.get(name) ?? fail(`${name} is not known`);
  }

  #select(whole, postfix) {
    return stepsOf(postfix).reduce((value, step) => {
      if (step.type === 'field_selection') return field(value, step.selection.identifier);
      if (step.type !== 'quantifier') fail(`${step.literal} within an expression is not known`);
      const [index] = expectType(this.#value(step.expression), INT).parts;
      return element(value, index.value ?? fail('an index must be known at build time'));
    }, whole);
  }

  #value(node) {
    const { code, operations } = this;
    const constant = (type, value) => ({ type, parts: [code.constant(value)] });
    switch (node.type) {
      case 'float_constant':
        return constant(FLOAT, Number(node.token));
      case 'int_constant':
        return /^0./.test(node.token)
          ? fail(`${node.token} is not decimal`)
          : constant(INT, Number(node.token));
      case 'bool_constant':
        return constant(BOOL, node.token === 'true');
      case 'identifier':
        return this.#read(this.#variable(node));
      case 'group':
        return this.#value(node.expression);
      case 'postfix':
        return this.#select(this.#value(node.expression), node.postfix);
      case 'unary':
        return operations.unary(node.operator.literal, this.#value(node.expression));
      case 'binary': {
        const { literal } = node.operator;
        const left = this.#value(node.left);
        return operations.binary(
          literal,
          left,
          /&|\|/.test(literal) ? this.#pure(node.right) : this.#value(node.right),
        );
      }
      case 'ternary': {
        const [test, left, right] = [
          this.#test(node.expression),
          this.#pure(node.left),
          this.#pure(node.right),
        ];
        const { type, parts } = expectType(left, right.type);
        return { type, parts: parts.map((part, at) => operations.choose(test, part, right.parts[at])) };
      }
      case 'function_call':
        return this.#call(node);
      default:
        return fail(`a ${node.type} within an expression is not known`);
    }
  }

  /** For an operand that GLSL may skip. Here it always runs, so it must change nothing. */
  #pure(node) {
    const before = new Map(this.flow.held);
    const value = this.#value(node);
    if ([...before].some(([slot, held]) => this.flow.held.get(slot) !== held))
      fail('an operand of ?:, && or || changes a variable');
    return value;
  }

  #call({ identifier, args }) {
    const name = identifier.identifier ?? identifier.specifier?.token ?? identifier.specifier?.identifier;
    const nodes = (args ?? []).filter(({ type }) => type !== 'literal');
    const values = nodes.map((node) => this.#value(node));
    if (identifier.quantifier) fail('arrays are not known');
    if (this.#types.has(name)) return this.operations.construct(this.#types.get(name), values);
    const own = this.#functions.get(`${name}(${values.map(({ type }) => type.name)})`);
    if (!own) return this.operations.builtIn(name, values);
    const targets = own.parameters.map(({ isWritten }, at) => isWritten && this.#variable(nodes[at]));
    return this.#inline(own, values, targets);
  }

  #inline({ type, parameters, body }, values, targets = []) {
    let returned;
    const run = () => {
      const result = this.#declare('return', type);
      const variables = parameters.map(({ name, type: own }, at) => this.#declare(name, own, values[at]));
      const write = (leave) => {
        const ways = { break: undefined, return: (value) => (this.#write(result, value), leave()) };
        this.#scoped(() => this.#statements(body.statements), this.#scopes, ways);
      };
      const beforeLast = body.statements.filter(
        (node) => node.type !== 'return_statement' || node !== body.statements.at(-1),
      );
      if (has(beforeLast, (node) => node.type === 'return_statement')) this.flow.block(write);
      else write(() => {});
      targets.forEach((target, at) => target && this.#write(target, this.#read(variables[at])));
      returned = this.#read(result);
    };
    this.#scoped(run, [this.#globals]);
    return returned;
  }
}
