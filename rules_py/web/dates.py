"""Stored times, as the device's own clock showed them."""

from datetime import datetime, timedelta, timezone

from rules_py.web.widget import Call


def local_now(call: Call) -> str:
    """This moment in ISO form, so that its first ten characters are the player's own date."""
    local = _local(call, call.now)
    return local.isoformat(timespec="seconds") if local else ""


def local_time(call: Call, moment: str) -> str:
    """Write a time such as "2030-01-02 15:04", or return "" if the time is not known."""
    local = _local(call, moment)
    return local.isoformat(" ")[:16] if local else ""


def local_day(call: Call, moment: str) -> str:
    """Write a day such as "Wed 2 Jan", with the year if that is not the current year.

    The text never says "today", so it stays true in a page that is kept for later.
    """
    local, today = _local(call, moment), _local(call, call.now)
    if local is None:
        return ""
    weekday, month, day, _, year = local.ctime().split()
    return f"{weekday} {day} {month}" + ("" if today and today.year == local.year else f" {year}")


def _local(call: Call, moment: str) -> datetime | None:
    try:
        zone = timezone(timedelta(minutes=call.request.utc_offset))
        return datetime.fromisoformat(moment).astimezone(zone)
    except (ValueError, OverflowError):
        return None
