/**
 * Raised whenever the protocol gains something. It only ever gains: a server goes on serving every earlier version,
 * and sends a socket only what its version knows. A client that names no version speaks version 1.
 */
export const PROTOCOL_VERSION = 2;
