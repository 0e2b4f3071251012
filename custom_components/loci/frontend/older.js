// In a large home the state has only the newest things. This fetches others, and keeps them true.

const EVERY_ROOM = "all";

const idsIn = (rooms) => rooms.flatMap((room) => room.things.map(({ id }) => id));

/** `redraw` is called when `rooms` has changed. */
export function olderThings(app, redraw) {
  let fetched = null;
  let ids = [];
  let complete = new Set();
  let hasEveryRoom = false;
  let hasTried = false;
  let stamp;
  // One at a time, as each starts from the things that the one before gave.
  let queue = Promise.resolve();
  let isRefreshDue = false;

  function reset() {
    fetched = null;
    ids = [];
    complete = new Set();
    hasEveryRoom = false;
  }

  async function load(older_in) {
    try {
      const reply = await app.api.command("rooms", { things: ids, older_in });
      if (!app.state.partial) return;
      const newest = new Set(idsIn(app.state.rooms));
      for (const id of ids) newest.delete(id);
      fetched = reply.rooms;
      ids = idsIn(fetched.filter(app.isChosen)).filter((id) => !newest.has(id));
      for (const id of reply.complete) complete.add(id);
      hasEveryRoom ||= older_in === EVERY_ROOM;
    } catch (error) {
      // What cannot be checked may have been forgotten.
      reset();
      if (older_in) app.notify(error.message);
    }
    redraw();
  }

  function enqueue(work) {
    queue = queue.then(work);
    return queue;
  }

  function refresh() {
    isRefreshDue = false;
    return fetched && load();
  }

  const more = (room = EVERY_ROOM) => enqueue(() => load(room));

  return {
    more,
    get rooms() {
      return fetched ?? app.state.rooms;
    },
    get hasEveryRoom() {
      return hasEveryRoom;
    },
    mayHaveMore: (room) => Boolean(app.state.partial) && !complete.has(room.id),
    follow(state) {
      // A box may have brought old things into a room.
      if (stamp !== state.partial) complete = new Set();
      stamp = state.partial;
      if (!state.partial) {
        hasTried = false;
        reset();
        return;
      }
      // The chosen areas may have none of the newest things.
      if (app.options.areas.length > 0 && !hasTried) {
        hasTried = true;
        more();
      } else if (!isRefreshDue) {
        isRefreshDue = true;
        enqueue(refresh);
      }
    },
  };
}
