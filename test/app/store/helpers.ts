export async function using(storage, readOnly, work) {
  const checkout = await storage.checkOut({ readOnly });
  try {
    return await work(checkout);
  } finally {
    await checkout.close();
  }
}

export const commitFiles = (storage, files) =>
  using(storage, false, (checkout) => checkout.commit(new Map(Object.entries(files)), 'Write files'));

/** Every file's text, by path. */
export const readTree = (storage) =>
  using(storage, true, async (checkout) => {
    const paths = await checkout.list();
    const contents = await checkout.read(paths);
    return Object.fromEntries(paths.map((path, index) => [path, contents[index].toString()]));
  });
