"""The beginnings of lines that both repair and reading must recognise."""

_CLOCK = r"\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?"
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MONTH = f"(?:{'|'.join(MONTHS)})"

SYSLOG_TIME = rf"(?:[A-Z][a-z]{{2}} )?{_MONTH} +\d\d? {_CLOCK}(?: 20\d\d)?"
ISO_TIME = rf"\d{{4}}[-/]\d\d[-/]\d\d[ T_]{_CLOCK}(?:Z| ?[+-]\d\d:?\d\d| UTC)?"
CONDOR_TIME = rf"\d\d?/\d\d?(?:/\d\d(?:\d\d)?)? +{_CLOCK}"
_EPOCH_TIME = r"1\d{9}(?:\.\d{3,6})?|\(1\d{9}\)"
_SITE_TIME = rf"\d\d?[. -](?:\d\d|{_MONTH})[. -]\d\d(?:\d\d)? {_CLOCK}|\d{{8}}[ T-]{_CLOCK}"
TIME = rf"(?:{CONDOR_TIME}|{ISO_TIME}|{_EPOCH_TIME}|{SYSLOG_TIME}|{_SITE_TIME})"

EVENT_START = r"\d{3} \(-?\d+\.-?\d+\.-?\d+\)"
PROMPT = (
    r"(?:\([\w.-]{1,30}\) )?(?:\[[\w.-]{1,40}@[^\]]{1,120}\] ?[$#%]"
    r"|[\w.-]{1,40}@[\w.-]{1,80}[: ][^$#%]{0,120}[$#%]"
    r"|(?:PS )?[A-Z]:\\[^>]{0,120}>|-?(?:ba)?sh-[\d.]+[$#]|[\w.~/:-]{0,40}\$(?= [a-z./])"
    r"|%(?= [a-z./])"
    r"|#(?= (?:condor_\w+|grep|cat|tail|systemctl|journalctl|ls) ))"
)
SETTING_NAME = r"\+?[A-Za-z_][\w.]{0,80}"
CUT = r"(?:[\[<(] ?(?:\.{2,}|snip|cut|trimmed|truncated)[^\]>)]{0,60}[\]>)]|\.{2,}|--)$"
