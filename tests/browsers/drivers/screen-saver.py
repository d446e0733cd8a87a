"""Plays the desktop's screen saver on the session bus, and prints each call that it gets."""
from gi.repository import Gio, GLib

NAME = "org.freedesktop.ScreenSaver"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="Inhibit"><arg type="s"/><arg type="s"/><arg type="u" direction="out"/></method>
  <method name="UnInhibit"><arg type="u"/></method>
</interface></node>"""


def answer(_bus, _sender, _path, _interface, method, _arguments, call):
    print(method, flush=True)
    call.return_value(GLib.Variant("(u)", (1,)) if method == "Inhibit" else None)


def serve(bus, _name):
    interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
    for path in ("/ScreenSaver", "/org/freedesktop/ScreenSaver"):
        bus.register_object(path, interface, answer)


Gio.bus_own_name(Gio.BusType.SESSION, NAME, 0, serve, lambda *_: print("Ready", flush=True), None)
GLib.MainLoop().run()
