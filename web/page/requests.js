// Makes the player's requests to a leaderboard, for src/platform/browser/network.rs.

/**
 * @param {() => void} wake is called when an answer has come
 * @returns {{send: (request: string) => Promise<void>, take: (id: number) => string | undefined}}
 */
function openRequests(wake) {
  const [PATIENCE_MS, LARGEST] = [15_000, 1 << 20];
  const replies = new Map();

  async function exchange(method, url, token, body) {
    const response = await fetch(url, {
      method,
      body: body || null,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      credentials: "omit",
      redirect: "error",
      referrerPolicy: "no-referrer",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    return [response.status, text.length > LARGEST ? "" : text];
  }

  return {
    async send(request) {
      const [id, ...parts] = JSON.parse(request);
      replies.set(id, JSON.stringify(await exchange(...parts).catch(() => [0, ""])));
      wake();
    },
    take: (id) => [replies.get(id), replies.delete(id)][0],
  };
}

