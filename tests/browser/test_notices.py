"""A notice stays for its own time, whatever came before it."""

# Time passes only in `expire`, and no frame is drawn between one step and the next.
SHOWN = """async () => {
    const {notify, notifyDuring} = await import("/ui/notices.js");
    const [timers, {setTimeout: start, clearTimeout: stop}] = [new Map(), window];
    window.setTimeout = (action, ms) => {
        const isOfNotice = ms > 6000 && ms < 7000;
        const id = start(isOfNotice ? () => {} : action, ms);
        if (isOfNotice) timers.set(id, action);
        return id;
    };
    window.clearTimeout = id => timers.delete(id) || stop(id);
    const expire = ids => ids.forEach(id => timers.get(id)?.());
    const shown = [];
    const look = async step => {
        await step();
        shown.push(document.querySelector(".notice")?.textContent);
    };

    await look(() => notify("Old"));
    while (!timers.size) await new Promise(requestAnimationFrame);
    const old = [...timers.keys()];
    await look(() => notify("New"));
    await look(() => expire(old));

    let finish, work;
    await look(() => void (work = notifyDuring(new Promise(end => (finish = end)), "Working")));
    await look(() => notify("Meanwhile"));
    await look(() => expire([...timers.keys()]));
    await look(() => document.dispatchEvent(new Event("pointerdown")));
    await look(() => (finish(), work));
    return shown;
}"""


def test_only_its_own_timer_or_the_end_of_its_work_removes_a_notice(visit):
    shown = visit().go("/rules/rennen").page.evaluate(SHOWN)
    assert shown == ["Old", "New", "New", "Working", "Meanwhile", "Working", "Working", None]
