import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';
import { createRequire } from 'node:module';

// The library that Apple's own reads certificates with can write them too.
const { KJUR } = createRequire(createRequire(import.meta.url).resolve('@apple/app-store-server-library'))('jsrsasign');

export const newKey = () =>
  generateKeyPairSync('ec', {
    namedCurve: 'P-256',
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });

let serial = 0;

function certify(name: string, ext: object[], issuer?) {
  const { publicKey, privateKey } = newKey();
  const pem = new KJUR.asn1.x509.Certificate({
    ...{
      serial: { int: ++serial },
      sigalg: 'SHA256withECDSA',
      notbefore: '200101000000Z',
      notafter: '20990101000000Z',
    },
    ...{ subject: { str: `/CN=${name}` }, issuer: { str: `/CN=${issuer?.name ?? name}` }, sbjpubkey: publicKey, ext },
    cakey: issuer?.privateKey ?? privateKey,
  }).getPEM();
  return { name, pem, privateKey, issuer, der: new X509Certificate(pem).raw };
}

/** A chain of the shape that Apple's has, whose revocation is asked at `ocspUrl`. */
export function newChain(ocspUrl: string) {
  const authority = { extname: 'basicConstraints', cA: true };
  const marked = (oid: string, name: string) => [
    { extname: oid, extn: '0500' },
    { extname: 'authorityInfoAccess', array: [{ ocsp: `${ocspUrl}/${name}` }] },
  ];
  const root = certify('Root', [authority]);
  const middle = certify('Middle', [authority, ...marked('1.2.840.113635.100.6.2.1', 'middle')], root);
  const leaf = certify('Leaf', marked('1.2.840.113635.100.6.11.1', 'leaf'), middle);

  return {
    root,
    sign(payload: object): string {
      const header = { alg: 'ES256', x5c: [leaf, middle, root].map(({ der }) => der.toString('base64')) };
      const text = [header, payload].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
      const signature = sign('sha256', Buffer.from(text), { key: leaf.privateKey, dsaEncoding: 'ieee-p1363' });
      return `${text}.${signature.toString('base64url')}`;
    },
    ocspAnswer(name: string, isRevoked: boolean): Buffer {
      const { pem, issuer } = { leaf, middle }[name];
      const responder = certify('Responder', [{ extname: 'extKeyUsage', array: ['ocspSigning'] }], issuer);
      const [past, future] = ['20200101000000Z', '20990101000000Z'];
      const status = isRevoked ? { status: 'revoked', time: past } : { status: 'good' };
      const certid = new KJUR.asn1.ocsp.CertID().getParamByCerts(issuer.pem, pem, 'sha256');
      const response = new KJUR.asn1.ocsp.OCSPResponse({
        ...{ resstatus: 0, restype: 'ocspBasic', respid: { name: { str: '/CN=Responder' } }, prodat: past },
        array: [{ certid, status, thisupdate: past, nextupdate: future }],
        ...{ sigalg: 'SHA256withECDSA', reskey: responder.privateKey, certs: [responder.pem] },
      });
      return Buffer.from(response.tohex(), 'hex');
    },
  };
}
