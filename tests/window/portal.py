"""Runs a command beside a stand-in for the desktop's settings portal.

A file in the current folder, such as `color-scheme`, holds the number of the setting of that name.
"""

import subprocess
import sys
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib  # type: ignore[import-not-found]

PATH = "/org/freedesktop/portal/desktop"
INTERFACE = "org.freedesktop.portal.Settings"
APPEARANCE = "org.freedesktop.appearance"
DESCRIPTION = f"""<node><interface name="{INTERFACE}"><method name="Read">
<arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="v" direction="out"/>
</method></interface></node>"""

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
settings = {"color-scheme": 0, "contrast": 0, "reduced-motion": 0}


def answer(*call: Any) -> None:
    (namespace, key), reply = call[-2:]
    if namespace == APPEARANCE and key in settings:
        reply.return_value(
            GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", settings[key]))])
        )
    else:
        reply.return_dbus_error("org.freedesktop.portal.Error.NotFound", key)


def announce_changes() -> bool:
    for key, old in settings.items():
        file = Path(key)
        settings[key] = new = int(file.read_text() or old) if file.exists() else old
        if new != old:
            news = GLib.Variant("(ssv)", [APPEARANCE, key, GLib.Variant("u", new)])
            bus.emit_signal(None, PATH, INTERFACE, "SettingChanged", news)
    return True


def start(*_: Any) -> None:
    subprocess.Popen(["/usr/bin/setpriv", "--pdeathsig", "KILL", *sys.argv[1:]])


announce_changes()
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(DESCRIPTION).interfaces[0], answer)
Gio.bus_own_name_on_connection(
    bus, "org.freedesktop.portal.Desktop", Gio.BusNameOwnerFlags.NONE, start
)
GLib.timeout_add(100, announce_changes)
GLib.MainLoop().run()
