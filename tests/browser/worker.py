"""Reaching into the engine's worker."""


def engine_of(visitor):
    return next(worker for worker in visitor.page.workers if "/fixed/worker" in worker.url)


def before_worker(visitor, script):
    """Run `script` in the worker before its own code, as an init script does in a page."""

    def prefixed(route):
        route.fulfill(content_type="text/javascript", body=f"{{{script}}}\n{route.fetch().text()}")

    visitor.context.route("**/fixed/worker.*.js", prefixed)
