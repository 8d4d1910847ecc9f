"""Pieces of an append-only file, to be cut short as a crash would."""

MULTI = b"*1\r\n$5\r\nMULTI\r\n"
SET = b"*3\r\n$3\r\nSET\r\n$7\r\nsd:torn\r\n$1\r\n1\r\n"
EXEC = b"*1\r\n$4\r\nEXEC\r\n"
TRANSACTION = MULTI + SET + EXEC
