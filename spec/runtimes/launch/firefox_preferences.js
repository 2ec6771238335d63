const TURNED_OFF = [
  // Updates.
  'app.update.auto',
  'app.update.checkInstallTime',
  'browser.search.update',
  'extensions.update.enabled',
  'extensions.systemAddon.update.enabled',
  'media.gmp-manager.updateEnabled',
  // Telemetry and studies.
  'app.normandy.enabled',
  'app.shield.optoutstudies.enabled',
  'datareporting.healthreport.uploadEnabled',
  'datareporting.policy.dataSubmissionEnabled',
  'datareporting.usage.uploadEnabled',
  'toolkit.telemetry.enabled',
  'toolkit.telemetry.unified',
  // Background networking.
  'browser.aboutwelcome.enabled',
  'browser.newtab.preload',
  'browser.newtabpage.enabled',
  'browser.preonboarding.enabled',
  'browser.region.update.enabled',
  'browser.safebrowsing.blockedURIs.enabled',
  'browser.safebrowsing.downloads.enabled',
  'browser.safebrowsing.malware.enabled',
  'browser.safebrowsing.phishing.enabled',
  'browser.safebrowsing.update.enabled',
  'browser.shell.checkDefaultBrowser',
  'browser.topsites.contile.enabled',
  'dom.push.connection.enabled',
  'extensions.blocklist.enabled',
  'extensions.getAddons.cache.enabled',
  'network.captive-portal-service.enabled',
  'network.connectivity-service.enabled',
  'network.proxy.allow_bypass',
  'network.proxy.failover_direct',
  // The coarsening of the clock.
  'privacy.reduceTimerPrecision',
  'privacy.reduceTimerPrecision.unconditional',
  // A spare process would be starting up while a case is timed.
  'dom.ipc.processPrelaunch.enabled',
];

/** The text of a profile's user.js. Any request for another host goes to our own server at `port`, which refuses it. */
export function preferences(port) {
  const values = {
    ...Object.fromEntries(TURNED_OFF.map((name) => [name, false])),
    'app.update.disabledForTesting': true,
    'browser.region.network.url': '',
    'browser.startup.homepage_override.mstone': 'ignore',
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
    'network.dns.disablePrefetch': true,
    'network.trr.mode': 5,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'dom.max_script_run_time': 0,
    // With no display, Firefox would refuse WebGL.
    'webgl.force-enabled': true,
    // A page kept for the back button would keep its process.
    'browser.sessionhistory.max_total_viewers': 0,
  };
  return Object.entries(values)
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
    .join('');
}
