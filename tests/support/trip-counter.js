import api from "./index.js";

// Runs in workerd, around the built API. A call's depth is one more than that of the deepest call
// that had ended when it began, so calls that run side by side count once.
export default {
  async fetch(request, env, context) {
    let deepest = 0;
    const trip = async (call) => {
      const depth = deepest + 1;
      try {
        return await call();
      } finally {
        deepest = Math.max(deepest, depth);
      }
    };
    const counted = (statement) => ({
      statement,
      bind: (...values) => counted(statement.bind(...values)),
      all: () => trip(() => statement.all()),
      raw: () => trip(() => statement.raw()),
      run: () => trip(() => statement.run()),
    });
    const DB = {
      prepare: (sql) => counted(env.DB.prepare(sql)),
      batch: (all) => trip(() => env.DB.batch(all.map(({ statement }) => statement))),
    };
    const response = await api.fetch(request, { ...env, DB }, context);
    response.headers.set("Database-Trips", String(deepest));
    return response;
  },
};
