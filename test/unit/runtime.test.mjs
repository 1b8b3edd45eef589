// The runtime on a stand-in platform, stepped by hand.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { FrameLimiter } from '../../src/hosts/browser/runtime/frame-limiter.ts';
import { Runtime } from '../../src/hosts/browser/runtime/runtime.ts';
import { WorkerClient } from '../../src/hosts/browser/worker/client.ts';
import { handClock } from './hand-clock.mjs';

function setUp(mostContexts = 8) {
  const clock = handClock();
  const gpus = [];
  const runtime = new Runtime({
    clockFor: () => clock,
    mostContexts,
    createGpu(onLost) {
      const gpu = {
        release() {},
        shrink() {},
        destroy: () => (gpu.destroyed = true),
        lose: () => ((gpu.lost = true), onLost(gpu)),
      };
      return gpus[gpus.push(gpu) - 1];
    },
  });
  return { clock, runtime, gpus };
}

function clientOn(clock, name, log, failsIn) {
  const note = (step) => {
    if (step === failsIn) throw new Error(step);
    log.push(`${name} ${step}`);
  };
  return {
    clock,
    *inspect() {
      note('write');
      yield;
      note('read');
    },
    prepare: () => note('prepare'),
    *place() {
      yield note('place');
    },
    settle: () => note('settle'),
    isOutdated: () => false,
    fail: ({ message }) => log.push(`${name} failed in ${message}`),
  };
}

describe('the scheduler', () => {
  it('takes clients through one frame in step, and then asks for no more', () => {
    const { clock, runtime } = setUp();
    const log = [];
    for (const name of 'ab') runtime.scheduler.wake(clientOn(clock, name, log));
    expect([log, clock.framesAskedFor]).to.deep.equal([[], 1]);
    clock.runFrame();
    clock.runTasks();
    expect(log).to.deep.equal(
      ['write', 'read', 'prepare', 'place', 'settle'].flatMap((step) => [`a ${step}`, `b ${step}`]),
    );
    expect(clock.framesAskedFor).to.equal(0);
  });

  for (const step of ['write', 'read', 'prepare', 'place', 'settle']) {
    it(`goes on with the others when one throws in ${step}`, () => {
      const { clock, runtime } = setUp();
      const log = [];
      runtime.scheduler.wake(clientOn(clock, 'a', log, step));
      runtime.scheduler.wake(clientOn(clock, 'b', log));
      clock.runFrame();
      clock.runTasks();
      expect(log).to.include(`a failed in ${step}`);
      expect(log.filter((line) => line.startsWith('b'))).to.have.length(5);
    });
  }

  it("uses the frames of each client's own window", () => {
    const { clock, runtime } = setUp();
    const [popup, log] = [handClock(), []];
    runtime.scheduler.wake(clientOn(clock, 'a', log));
    runtime.scheduler.wake(clientOn(popup, 'b', log));
    popup.runFrame();
    expect(log).to.deep.equal(['b write', 'b read', 'b prepare', 'b place']);
  });

  describe('with videos', () => {
    /** Each has a new picture in every frame. Returns the names of those drawn, frame by frame. */
    function play(count, msEach, frames) {
      const { clock, runtime } = setUp();
      let drawn;
      const videos = Array.from({ length: count }, (_, name) => ({
        ...clientOn(clock, name, []),
        takeTurn() {},
        prepare: () => (drawn.push(name), clock.advance(msEach)),
      }));
      return Array.from({ length: frames }, () => {
        drawn = [];
        for (const video of videos) runtime.scheduler.queueForTurn(video);
        clock.runFrame();
        clock.runTasks();
        return drawn;
      });
    }

    it('draws all of a crowd in every frame where that is quick', () => {
      expect(play(30, 0.25, 60).map(({ length }) => length)).to.deep.equal(Array(60).fill(30));
    });

    it('gives a slow crowd turns, in order, of as many as fit in a frame', () => {
      const settled = play(30, 5, 100).slice(70);
      expect(settled.map(({ length }) => length)).to.deep.equal(Array(30).fill(3));
      const order = settled.flat();
      expect(new Set(order.slice(0, 30)).size).to.equal(30);
      expect(order.slice(30)).to.deep.equal(order.slice(0, 60));
    });

    it('never holds back a video that is alone', () => {
      expect(play(1, 80, 40)).to.deep.equal(Array(40).fill([0]));
    });
  });

  it('only places a client that follows, unless it is outdated', () => {
    const { clock, runtime } = setUp();
    const log = [];
    runtime.scheduler.follow(clientOn(clock, 'a', log));
    runtime.scheduler.follow({ ...clientOn(clock, 'b', log), isOutdated: () => true });
    clock.runFrame();
    expect(log).to.deep.equal(['a place', 'b write', 'b read', 'b prepare', 'b place']);
  });
});

describe('the context pool', () => {
  function join({ pool }) {
    const tenant = { renderer: {}, evict() {}, redraws: 0, redraw: () => tenant.redraws++ };
    pool.join(tenant);
    return tenant;
  }

  it('gives owners their contexts one at a time, and keeps the eighth to share', () => {
    const { clock, runtime, gpus } = setUp();
    const tenants = Array.from({ length: 12 }, () => join(runtime));
    const counts = Array.from({ length: 9 }, () => {
      for (const tenant of tenants) runtime.pool.tryToOwn(tenant);
      clock.advance(120);
      return gpus.length;
    });
    expect(counts).to.deep.equal([1, 2, 3, 4, 5, 6, 7, 7, 7]);
    expect(new Set(tenants.map((tenant) => runtime.pool.contextFor(tenant, false))).size).to.equal(8);
    for (const tenant of tenants) runtime.pool.leave(tenant);
    clock.advance(30_000);
    expect(gpus.map(({ destroyed }) => destroyed)).to.deep.equal(Array(8).fill(true));
  });

  it('makes two for 40 rounds of owning, though every element leaves between them', () => {
    const { clock, runtime, gpus } = setUp();
    for (let round = 0; round < 40; round++) {
      const tenant = join(runtime);
      const shared = runtime.pool.contextFor(tenant, false);
      runtime.pool.tryToOwn(tenant);
      expect(runtime.pool.contextFor(tenant, false)).not.to.equal(shared);
      runtime.pool.leave(tenant);
      clock.advance(5000);
    }
    expect(gpus.map(({ destroyed }) => destroyed)).to.deep.equal([undefined, undefined]);
  });

  it('gives up its spares when the page takes one', () => {
    const { clock, runtime, gpus } = setUp();
    const tenants = [join(runtime), join(runtime)];
    for (const tenant of tenants) (runtime.pool.tryToOwn(tenant), clock.advance(120));
    for (const tenant of tenants) runtime.pool.disown(tenant);
    gpus[0].lose();
    runtime.pool.tryToOwn(tenants[0]);
    expect(gpus.map(({ destroyed }) => destroyed)).to.deep.equal([true, true]);
  });

  it('waits twice as long after each loss from the third on, unless a picture is demanded', () => {
    const { clock, runtime } = setUp();
    const tenant = join(runtime);
    const waits = Array.from({ length: 6 }, () => {
      runtime.pool.contextFor(tenant, false).lose();
      let waited = 0;
      for (; !runtime.pool.contextFor(tenant, false); waited += 50) clock.advance(50);
      return waited;
    });
    expect(waits).to.deep.equal([0, 0, 250, 500, 1000, 2000]);
    runtime.pool.contextFor(tenant, false).lose();
    expect(runtime.pool.contextFor(tenant, true)).to.be.an('object');
  });
});

describe('the worker', () => {
  const crash = (worker) => worker.onerror({ preventDefault() {}, message: 'crashed' });

  function setUpClient() {
    const clock = handClock();
    const workers = [];
    function createWorker() {
      const worker = {
        requests: [],
        postMessage: (request) => worker.requests.push(request),
        terminate: () => (worker.stopped = true),
      };
      return workers[workers.push(worker) - 1];
    }
    const { run } = new WorkerClient(clock, createWorker, async ({ input }) => `${input} on the page`);
    return { clock, run, workers };
  }

  it('is given a job once more after it fails, and is stopped when idle', async () => {
    const { clock, run, workers } = setUpClient();
    const job = run('diffuse', 'cells');
    crash(workers[0]);
    workers[1].onmessage({ data: { id: workers[1].requests[0].id, result: 'grid' } });
    expect(await job).to.equal('grid');
    clock.advance(5000);
    expect(workers.map(({ stopped }) => stopped)).to.deep.equal([true, true]);
  });

  it('leaves its jobs to the page after two failures, and is tried again only after a pause', async () => {
    const { clock, run, workers } = setUpClient();
    const jobs = [run('diffuse', 'a'), run('diffuse', 'b')];
    crash(workers[0]);
    crash(workers[1]);
    expect(await Promise.all([...jobs, run('diffuse', 'c')])).to.deep.equal([
      'a on the page',
      'b on the page',
      'c on the page',
    ]);
    expect(workers).to.have.length(2);
    clock.advance(5000);
    run('diffuse', 'd');
    expect(workers[2].requests[0].input).to.equal('d');
  });
});

describe('the frame limiter', () => {
  for (const fps of [2, 12, 25]) {
    it(`lets ${fps} of 60 pictures a second through, without drift`, () => {
      const clock = handClock();
      const limiter = new FrameLimiter(clock, () => {});
      clock.advance(5000);
      const allowed = Array.from({ length: 600 }, () => (clock.advance(1000 / 60), limiter.allows(fps)));
      expect(allowed.filter(Boolean)).to.have.length(10 * fps);
    });
  }

  it('calls back when a picture that it held is due', () => {
    const clock = handClock();
    const dueAt = [];
    const limiter = new FrameLimiter(clock, () => dueAt.push(clock.now()));
    expect([limiter.allows(2), limiter.allows(2)]).to.deep.equal([true, false]);
    for (let step = 0; step < 10; step++) clock.advance(100);
    expect(dueAt).to.deep.equal([500]);
  });
});

describe('shared tasks', () => {
  it('are kept while in use, however many others come and go', () => {
    const { tasks } = setUp().runtime;
    tasks.get('used', () => 1).users.add(() => {});
    tasks.get('unused', () => 1);
    for (let other = 0; other < 100; other++) tasks.get(`other ${other}`, () => 1);
    expect([tasks.has('used'), tasks.has('unused')]).to.deep.equal([true, false]);
  });

  it('are run again after a failure', async () => {
    const { tasks } = setUp().runtime;
    const failing = tasks.get('file', () => Promise.reject(new Error('offline')));
    await new Promise((resolve) => failing.users.add(resolve));
    expect(() => failing.read()).to.throw('offline');
    expect(tasks.get('file', () => 'found').read()).to.equal('found');
  });
});
