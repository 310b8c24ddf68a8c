// Most of a large class are bare sockets in one page, which do their task when a test says so.

/** This runs in the page. */
function joinAll({ room, pass, names }) {
  const PACE = 60;
  const pause = () => new Promise((resolve) => setTimeout(resolve, PACE));

  class Classmate {
    last = 0;

    constructor(name, index) {
      this.name = name;
      this.index = index;
      this.connect();
    }

    connect() {
      const socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
      const seat = `${this.index} ${this.name}`.padStart(32, "0");
      this.socket = socket;
      this.view = undefined;
      socket.onopen = () => this.send({ Hello: [3, { Student: { room, pass, seat } }] });
      socket.onclose = () => this.hasLeft || setTimeout(() => this.connect(), 500);
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message === "Ping") socket.send('[0,"Pong"]');
        else if (message.JoinState === "Open") this.send({ Join: [this.name, "AnotherPerson"] });
        else if (message.Phone) this.view = message.Phone;
        else if ((message.Done ?? message.Denied?.[0]) === this.last) this.onAnswer?.();
      };
    }

    send(request) {
      this.socket.send(JSON.stringify([++this.last, request]));
      return new Promise((resolve) => {
        this.onAnswer = resolve;
      });
    }

    nextAction() {
      const { Vote, Hunt, Propose, Answer } = this.view.task;
      if (Vote === null) return { Vote: [0, 0, 3, 1, 0, 2, 3][this.index % 7] };
      if (Hunt?.progress === "Hunting") {
        return { Flip: this.view.part === "Guess" ? Hunt.seen.length : (Hunt.seen.at(-1)?.[1] ?? Hunt.number) };
      }
      if (Propose?.proposal === null) {
        const { values } = Propose.swap_round;
        const ring = (start, at = values[start]) => (at === start ? [at] : [at, ...ring(start, values[at])]);
        const long = values.map((_, start) => ring(start)).find((own) => 2 * own.length > values.length + 1);
        const first = [0, 0, 0, 1, 2][this.index % 5];
        return { Propose: [long[first], long[first + (this.index % 4 ? long.length >> 1 : 1)]] };
      }
      const question = Answer?.answers.indexOf(null) ?? -1;
      return question < 0 ? undefined : { Answer: { question, choice: (this.index * this.index + question) % 4 } };
    }

    async work(part, most) {
      while (this.view?.part !== part) await pause();
      for (let done = 0; done < most && this.nextAction(); done++) {
        await Promise.all([this.send({ Act: [this.view.round, this.nextAction()] }), pause()]);
      }
    }
  }
  window.classmates = names.map((name, index) => new Classmate(name, index));
}

export async function joinClassmates(page, joinLink, names) {
  const keys = Object.fromEntries(new URLSearchParams(joinLink.split("?")[1]));
  await page.goto(new URL("icon.svg", joinLink).href);
  await page.evaluate(joinAll, { ...keys, names });
  const work = (part, most = 100) =>
    page.evaluate(([part, most]) => Promise.all(classmates.map((own) => own.work(part, most))), [part, most]);
  await page.waitForFunction(() => classmates.every((own) => own.view));
  return {
    /** Each classmate waits for the part, and makes up to `most` moves in it. */
    work,
    leave: (count) =>
      page.evaluate((count) => {
        for (const own of classmates.splice(-count)) {
          own.hasLeft = true;
          own.socket.close();
        }
      }, count),
  };
}
